import { ANY, func, instance, LIST, method, type Overload } from '../overload.js';
import { asOptional } from '../runtime/aggregates.js';
import { charge } from '../runtime/budget.js';
import { isMap, mapKeys } from '../runtime/maps.js';
import { Duration } from '../runtime/time-values.js';
import { Bytes, isList, type List, NONE, numericValue, Optional, optionalOf, type Value } from '../values.js';

function isZero(value: Value): boolean {
  if (isList(value)) return value.length === 0;
  if (isMap(value)) return mapKeys(value).length === 0;
  if (value instanceof Bytes) return value.value.length === 0;
  if (value instanceof Duration) return value.nanos === 0n;
  return value === null || value === false || value === '' || Number(numericValue(value)) === 0;
}

function unwrap(list: List): List {
  charge(list.length);
  return list.map((item) => asOptional(item, 'unwrap').value).filter((value) => value !== undefined);
}

/** `or`, `orValue`, `optMap` and `optFlatMap` do not evaluate all their arguments, so they are macros. */
export function optionals(): Overload[] {
  return [
    func('optional.of', [ANY], optionalOf),
    func('optional.none', [], () => NONE),
    func('optional.ofNonZeroValue', [ANY], (value) => (isZero(value) ? NONE : optionalOf(value))),
    func('optional.unwrap', [LIST], unwrap),
    method('unwrapOpt', [LIST], unwrap),
    method('hasValue', [instance(Optional)], ({ value }) => value !== undefined),
    method('value', [instance(Optional)], (optional) => optional.plain()),
    method('first', [LIST], (list) => optionalOf(list[0])),
    method('last', [LIST], (list) => optionalOf(list.at(-1))),
  ];
}
