import type { Json } from '../../../model/json.js';
import { goDecimal } from '../../go-format.js';
import { fail } from './signature.js';

/** How functions read a value as text. Kyverno prints a number with single precision, so 123456789 is `123456790`. */
export function scalarText(value: Json): string {
  if (typeof value === 'object') return fail('a string, number or boolean is needed');
  if (typeof value !== 'number') return String(value);
  const single = Math.fround(value);
  let digits = 1;
  while (digits < 9 && Math.fround(Number(single.toPrecision(digits))) !== single) digits++;
  return goDecimal(Number(single.toPrecision(digits)));
}
