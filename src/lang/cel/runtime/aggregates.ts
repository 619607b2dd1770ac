import { CelError } from '../errors.js';
import type { Item, KeyedItem } from '../syntax/ast.js';
import { isTextMap, type List, Optional, Struct, type Value } from '../values.js';
import { type CelMap, type Entry, mapKeys, mapOf } from './maps.js';
import { noOverload } from './no-overload.js';

export function asOptional(value: Value, operation: string): Optional {
  if (!(value instanceof Optional)) throw noOverload(operation, [value]);
  return value;
}

export function buildList<T>(items: readonly Item<T>[], evaluate: (part: T) => Value): List {
  const list: Value[] = [];
  for (const { value, optional } of items) {
    const item = optional ? asOptional(evaluate(value), '?').value : evaluate(value);
    if (item !== undefined) list.push(item);
  }
  return list;
}

export function buildMap<T>(
  items: readonly KeyedItem<T>[],
  typeName: string | undefined,
  evaluate: (part: T) => Value,
): Value {
  const entries: Entry[] = [];
  for (const { key, value, optional } of items) {
    const name = evaluate(key);
    const item = optional ? asOptional(evaluate(value), '?').value : evaluate(value);
    if (item !== undefined) entries.push([name, item]);
  }
  const map = mapOf(entries);
  return typeName !== undefined && isTextMap(map) ? new Struct(typeName, map) : map;
}

export function mapOfDistinct(entries: readonly Entry[]): CelMap {
  const map = mapOf(entries);
  if (mapKeys(map).length < entries.length) throw new CelError('insert failed: a key already exists');
  return map;
}
