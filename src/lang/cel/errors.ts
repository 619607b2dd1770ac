/** A mistake in the text of an expression. */
export class CelCompileError extends Error {
  constructor(
    message: string,
    /** Into the expression, in UTF-16 code units. */
    readonly offset: number,
  ) {
    super(message);
  }
}

/** An evaluation failed, as it would in a cluster. `&&`, `||`, `all` and `exists` absorb it if the rest decides. */
export class CelError extends Error {
  constructor(message: string) {
    // These are routine and their stack is never shown, and capturing it would be most of their cost.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The value needs something from outside. It is absorbed like any error, and wins over one that is not unknown. */
export class CelUnknownError extends CelError {}

/** The evaluation took too many steps. Nothing absorbs this. */
export class CelCostError extends CelError {}
