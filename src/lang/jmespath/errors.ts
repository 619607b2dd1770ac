/** The text is no JMESPath expression. */
export class QuerySyntaxError extends Error {}

/** The expression fails on this data, as it would in a cluster. */
export class QueryError extends Error {}

/** A plain path names a key that is not there. Kyverno tells this from other failures, since a default absorbs it. */
export class UnknownKeyError extends Error {
  constructor(readonly key: string) {
    super(`Unknown key "${key}" in path`);
  }
}

/** Only the network could answer. This is no failure: a cluster would have a value. */
export class NeedsOutsideError extends Error {}

/** The expression builds or visits more than any real one does. No operator absorbs this. */
export class QueryCostError extends QueryError {
  constructor() {
    super('the expression builds or visits too much data');
  }
}
