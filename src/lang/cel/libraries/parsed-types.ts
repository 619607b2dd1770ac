import { CelError } from '../errors.js';
import { func, method, type Overload, type Parameter, STRING } from '../overload.js';
import type { Value } from '../values.js';

/** The text is left out of the message, because it may come from a Secret. */
export function required<T>(parsed: T | undefined, what: string): T {
  if (parsed === undefined) throw new CelError(`the string is not ${what}`);
  return parsed;
}

/** The pair that most Kubernetes types have, such as `quantity(text)` and `isQuantity(text)`. */
export function parsers(
  name: string,
  testName: string,
  what: string,
  parse: (text: string) => Value | undefined,
): Overload[] {
  return [
    func(name, [STRING], (text) => required(parse(text), what)),
    func(testName, [STRING], (text) => parse(text) !== undefined),
  ];
}

export function comparisons<T>(type: Parameter<T>, compare: (a: T, b: T) => number): Overload[] {
  return [
    method('compareTo', [type, type], compare),
    method('isLessThan', [type, type], (a, b) => compare(a, b) < 0),
    method('isGreaterThan', [type, type], (a, b) => compare(a, b) > 0),
  ];
}
