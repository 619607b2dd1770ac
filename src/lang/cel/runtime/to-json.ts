import { type Json, setField } from '../../../model/json.js';
import { CelError } from '../errors.js';
import { isList, numericValue, Opaque, typeNameOf, type Value } from '../values.js';
import { ALLOCATION_COST, charge, chargeText, metered } from './budget.js';

/** Throws a CelError for what JSON cannot hold, such as a type, NaN or a map with numbers for keys. */
export function toJson(value: Value): Json {
  return metered(convert, value);
}

function convert(value: Value): Json {
  charge(ALLOCATION_COST);
  if (typeof value === 'string') chargeText(value.length);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (isList(value)) return value.map(convert);
  const number = numericValue(value);
  if (number !== undefined) {
    if (!Number.isFinite(Number(number))) throw new CelError(`${number} cannot be written as JSON`);
    return Number(number);
  }
  if (value instanceof Opaque) {
    if (value.plain) return convert(value.plain());
    const what = value.typeName === 'map' ? 'a map whose keys are not strings' : `a value of type ${typeNameOf(value)}`;
    throw new CelError(`${what} cannot be written as JSON`);
  }
  const object: Record<string, Json> = {};
  for (const [key, item] of Object.entries(value)) setField(object, key, convert(item));
  return object;
}
