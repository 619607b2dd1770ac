import type { Program } from '../../../lang/cel/index.js';
import type { FieldPath, Scalar } from '../../../model/json.js';

type Term = Program['term'];

/** The one value that an expression plainly asks of a field, as in `c.imagePullPolicy == 'Always'`. */
export function onlyAllowedIn(term: Term, field: FieldPath): Scalar | undefined {
  const values = new Set(valuesAsked(term, field));
  return values.size === 1 ? [...values][0] : undefined;
}

/** The values of the field that can make the term true; undefined when its form does not tell. */
function valuesAsked(term: Term, field: FieldPath): Scalar[] | undefined {
  switch (term.kind) {
    case 'logic': {
      const asked = term.operands.map((operand) => valuesAsked(operand, field));
      return term.decisive && asked.includes(undefined) ? undefined : asked.flatMap((values) => values ?? []);
    }
    case 'loop':
      return term.macro === 'all' ? valuesAsked(term.body, field) : undefined;
    case 'binary':
      if (term.operator !== '==') return undefined;
      return compared(term.left, term.right, field) ?? compared(term.right, term.left, field);
    case 'unary':
      return term.operator === '!' ? asFlag(term.operand, false, field) : undefined;
    default:
      return asFlag(term, true, field);
  }
}

function compared(subject: Term, constant: Term, field: FieldPath): Scalar[] | undefined {
  if (constant.kind !== 'constant' || !reads(subject, field)) return undefined;
  const { value } = constant;
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? [value] : undefined;
}

function asFlag(term: Term, value: boolean, field: FieldPath): Scalar[] | undefined {
  // Leaving a field out is no value, but a field that only has to be there may hold any.
  if (term.kind === 'access' && term.mode === 'presence') return value ? undefined : [];
  return reads(term, field) ? [value] : undefined;
}

/** Whether the term is a chain of field names that ends as the path does. */
function reads(term: Term, field: FieldPath, length = 0): boolean {
  if (term.kind === 'fallback') return reads(term.operand, field, length);
  if (term.kind !== 'access') return length > 0 && (term.kind === 'local' || term.kind === 'variable');
  if (term.mode === 'presence' || term.key.kind !== 'constant' || term.key.value !== field.at(-1 - length))
    return false;
  return reads(term.operand, field, length + 1);
}
