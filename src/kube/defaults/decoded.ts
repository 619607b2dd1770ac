import { isList, type Json, type JsonList, type JsonObject, setField } from '../../model/json.js';
import { formatQuantity, parseQuantity } from '../quantity.js';
import type { Shape } from '../schema/shape.js';

const canonicalQuantities = new Map<string | number, Json>();

/**
 * An object after the API server has decoded it by type and written it out again: without nulls or empty lists and
 * maps, and with quantities in their canonical form. Unknown fields and wrong types are left for the schema check.
 */
export function decoded(object: JsonObject, shape: Shape): JsonObject {
  const { byName } = shape.members;
  let copy: Record<string, Json> | undefined;
  for (const name in object) {
    const value = object[name] ?? null;
    const member = byName.get(name);
    const result = member ? decodedMember(value, member.shape, member.omitsEmpty) : decodedEntry(value, shape.element);
    if (result === value) continue;
    copy ??= { ...object };
    if (result === undefined) delete copy[name];
    else setField(copy, name, result);
  }
  return copy ?? object;
}

function decodedMember(value: Json, shape: Shape, omitsEmpty: boolean): Json | undefined {
  if (value === null) return undefined;
  if (omitsEmpty && shape.element && isEmpty(value, shape)) return undefined;
  return decodedValue(value, shape);
}

function decodedEntry(value: Json, shape: Shape | undefined): Json {
  if (!shape) return value;
  return value === null && shape.type === 'string' ? '' : decodedValue(value, shape);
}

function decodedValue(value: Json, shape: Shape): Json {
  if (typeof value !== 'object') return shape.type === 'quantity' ? canonicalQuantity(value) : value;
  if (value === null) return value;
  if (isList(value)) return shape.type === 'array' ? decodedItems(value, shape.element) : value;
  return shape.type === 'object' ? decoded(value, shape) : value;
}

function decodedItems(items: JsonList, shape: Shape | undefined): JsonList {
  let copy: Json[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = items[index] ?? null;
    const result = decodedEntry(item, shape);
    if (result === item) continue;
    copy ??= [...items];
    copy[index] = result;
  }
  return copy ?? items;
}

function isEmpty(value: NonNullable<Json>, { type }: Shape): boolean {
  if (isList(value)) return type === 'array' && value.length === 0;
  if (typeof value !== 'object' || type !== 'object') return false;
  for (const _ in value) return false;
  return true;
}

function canonicalQuantity(value: string | number | boolean): Json {
  if (typeof value === 'boolean') return value;
  let canonical = canonicalQuantities.get(value);
  if (canonical === undefined) {
    const quantity = parseQuantity(String(value).trim());
    canonical = quantity ? formatQuantity(quantity) : value;
    canonicalQuantities.set(value, canonical);
  }
  return canonical;
}
