import type { FieldPath } from '../../../model/json.js';
import type { Term } from '../compile/term.js';
import { CelError } from '../errors.js';
import { metered } from '../runtime/budget.js';
import type { Bindings } from '../runtime/evaluator.js';
import { leadsOf, Ranking } from './ranking.js';
import { distinctPaths } from './trace.js';
import { Tracer } from './tracer.js';

/** The fields of the variable `root` that decided the term's value. Empty when the term fails or costs too much. */
export function blame(term: Term, bindings: Bindings, root: string): FieldPath[] {
  try {
    return metered(() => {
      const ranking = new Ranking(bindings[root] ?? null);
      const fields = distinctPaths(leadsOf(new Tracer(bindings, root, ranking).trace(term).reasons));
      // A missing parent says nothing that its missing field does not.
      const parents = new Set(fields.flatMap((path) => path.map((_, length) => JSON.stringify(path.slice(0, length)))));
      return fields.filter(
        (path) => path.length > 0 && (ranking.isPresent(path) || !parents.has(JSON.stringify(path))),
      );
    }, undefined);
  } catch (error) {
    if (error instanceof CelError) return [];
    throw error;
  }
}
