/** Ends a rule early. It is no `Error`, because missing keys are common and a stack trace costs more than a rule. */
export class Fault {
  constructor(
    readonly outcome: 'error' | 'unevaluated',
    readonly message: string,
  ) {}
}

/** The rule would break in a cluster too. */
export function ruleError(message: string): Fault {
  return new Fault('error', message);
}

/** The rule needs something that only a cluster has. The message says how to supply it. */
export function unknown(message: string): Fault {
  return new Fault('unevaluated', message);
}

export function isRuleError(thrown: unknown): thrown is Fault {
  return thrown instanceof Fault && thrown.outcome === 'error';
}

/** The work's result, or the fault that ended it. */
export function attempt<T>(work: () => T): T | Fault {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Fault) return thrown;
    throw thrown;
  }
}

/** The work's result, or undefined after any fault. For explanations, which must not change an outcome. */
export function ifPossible<T>(work: () => T): T | undefined {
  const result = attempt(work);
  return result instanceof Fault ? undefined : result;
}
