import { compileQuery, QuerySyntaxError } from '../../../lang/jmespath/index.js';
import type { Location } from '../../../model/origin.js';
import { excerpt, oneLine } from '../../excerpt.js';
import type { PolicyLint } from './policy-lint.js';

export function shortened(expression: string): string {
  return excerpt(oneLine(expression));
}

/** Gives the message for a syntax error, which the caller weighs. Bad calls are warnings: a cluster accepts them. */
export function syntaxProblemIn(expression: string, at: Location, lint: PolicyLint): string | undefined {
  try {
    for (const problem of compileQuery(expression).badCalls()) {
      lint.warn('invalid-policy', at, `${problem} The rule fails whenever it reaches this call.`);
    }
    return undefined;
  } catch (error) {
    if (error instanceof QuerySyntaxError) return `"${shortened(expression)}" is not valid JMESPath: ${error.message}.`;
    throw error;
  }
}
