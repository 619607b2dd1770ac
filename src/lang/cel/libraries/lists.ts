import { CelError } from '../errors.js';
import { ANY, func, INT, LIST, method, type Overload, type Parameter } from '../overload.js';
import { charge } from '../runtime/budget.js';
import { compare, equals, listHas, sortedBy } from '../runtime/compare.js';
import { isMap, mapKeys } from '../runtime/maps.js';
import { BINARY_OPERATIONS } from '../runtime/operators.js';
import { Duration } from '../runtime/time-values.js';
import { Bytes, isList, type List, numericValue, type Value } from '../values.js';
import { textLength } from './strings.js';

/** A list that is paid for as if each item were visited. */
const VISITED: Parameter<List> = (value) => {
  if (!isList(value)) return undefined;
  charge(value.length);
  return value;
};

function size(value: Value): number | undefined {
  if (isList(value)) return value.length;
  if (typeof value === 'string') return textLength(value);
  if (value instanceof Bytes) return value.value.length;
  return isMap(value) ? mapKeys(value).length : undefined;
}

function slice(list: List, start: number, end: number): List {
  if (start < 0 || start > end || end > list.length) {
    throw new CelError(`cannot slice(${start}, ${end}) a list of length ${list.length}`);
  }
  return list.slice(start, end);
}

function flatten(list: List, depth = 1, flat: Value[] = []): List {
  if (depth < 0) throw new CelError('level must be non-negative');
  charge(list.length);
  for (const item of list) {
    if (depth > 0 && isList(item)) flatten(item, depth - 1, flat);
    else flat.push(item);
  }
  return flat;
}

function distinct(list: List): List {
  const kept: Value[] = [];
  for (const item of list) if (!listHas(kept, item)) kept.push(item);
  return kept;
}

function range(count: number): List {
  charge(Math.max(count, 0));
  return Array.from({ length: count }, (_, index) => index);
}

function extremeItem(list: List, name: 'min' | 'max'): Value {
  if (list.length === 0) throw new CelError(`${name} called on empty list`);
  const sign = name === 'min' ? -1 : 1;
  return list.reduce((best, item) => (compare(item, best, name) * sign > 0 ? item : best));
}

function sum(list: List): Value | undefined {
  if (!list.every((item) => numericValue(item) !== undefined || item instanceof Duration)) return undefined;
  return list.length === 0 ? 0 : list.reduce((total, item) => BINARY_OPERATIONS['+'](total, item));
}

function isSorted(list: List): boolean {
  return list.every((item, index) => index === 0 || compare(list[index - 1] ?? null, item, 'isSorted') <= 0);
}

function containsAll(list: List, wanted: List): boolean {
  return wanted.every((item) => listHas(list, item));
}

/** `size`, the lists and sets extensions, and the list library of Kubernetes. */
export function lists(): Overload[] {
  return [
    func('size', [ANY], size),
    method('size', [ANY], size),
    method('slice', [VISITED, INT, INT], slice),
    method('flatten', [LIST], flatten),
    method('flatten', [LIST, INT], flatten),
    method('distinct', [LIST], distinct),
    method('reverse', [VISITED], (list) => list.toReversed()),
    method('sort', [LIST], (list) => sortedBy(list, list)),
    func('lists.range', [INT], range),
    method('isSorted', [VISITED], isSorted),
    method('sum', [VISITED], sum),
    method('min', [VISITED], (list) => extremeItem(list, 'min')),
    method('max', [VISITED], (list) => extremeItem(list, 'max')),
    method('indexOf', [VISITED, ANY], (list, wanted) => list.findIndex((item) => equals(item, wanted))),
    method('lastIndexOf', [VISITED, ANY], (list, wanted) => list.findLastIndex((item) => equals(item, wanted))),
    func('sets.contains', [LIST, VISITED], containsAll),
    func('sets.equivalent', [VISITED, VISITED], (a, b) => containsAll(a, b) && containsAll(b, a)),
    func('sets.intersects', [VISITED, LIST], (a, b) => a.some((item) => listHas(b, item))),
  ];
}
