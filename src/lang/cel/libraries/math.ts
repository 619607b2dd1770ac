import { CelError } from '../errors.js';
import { ANY, DOUBLE, EXACT_INT, func, INT, instance, type Overload, type Parameter } from '../overload.js';
import { charge } from '../runtime/budget.js';
import { compare } from '../runtime/compare.js';
import { noOverload } from '../runtime/no-overload.js';
import { doubleOf, intOf, isList, type List, numericValue, Uint, type Value } from '../values.js';

const UINT: Parameter<bigint> = (value) => instance(Uint)(value)?.value;

/** `math.least` and `math.greatest`, of the arguments or of one list. */
export function extreme(name: 'math.least' | 'math.greatest', args: List): Value {
  const [first = null] = args;
  const numbers = args.length === 1 && isList(first) ? first : args;
  charge(numbers.length);
  if (numbers.length === 0) throw new CelError(`${name}(list) argument must not be empty`);
  if (numbers.some((number) => numericValue(number) === undefined)) throw noOverload(name, args);
  const sign = name === 'math.least' ? -1 : 1;
  return numbers.reduce((best, number) => (compare(number, best, name) * sign > 0 ? number : best));
}

export function roundHalfAway(number: number): number {
  return Math.sign(number) * Math.round(Math.abs(number));
}

function shiftBy(bits: number): bigint {
  if (bits < 0) throw new CelError(`a bit shift has a negative offset: ${bits}`);
  return BigInt(Math.min(bits, 64));
}

/** The functions that ints and uints share. `wrap` cuts a result to 64 bits. */
function bitwise(type: Parameter<bigint>, wrap: (bits: bigint) => Value): Overload[] {
  return [
    func('math.bitAnd', [type, type], (a, b) => wrap(a & b)),
    func('math.bitOr', [type, type], (a, b) => wrap(a | b)),
    func('math.bitXor', [type, type], (a, b) => wrap(a ^ b)),
    func('math.bitNot', [type], (a) => wrap(~a)),
    func('math.bitShiftLeft', [type, INT], (a, bits) => wrap(a << shiftBy(bits))),
    func('math.bitShiftRight', [type, INT], (a, bits) => wrap(BigInt.asUintN(64, a) >> shiftBy(bits))),
    func('math.sign', [type], (a) => wrap(BigInt(Math.sign(Number(a))))),
  ];
}

export function math(): Overload[] {
  const { ceil, floor, trunc, abs, sign } = Math;
  return [
    ...Object.entries({ ceil, floor, trunc, abs, sign, round: roundHalfAway }).map(([name, operation]) =>
      func(`math.${name}`, [DOUBLE], (number) => doubleOf(operation(number))),
    ),
    func('math.abs', [EXACT_INT], (number) => intOf(number < 0n ? -number : number)),
    func('math.abs', [instance(Uint)], (number) => number),
    func('math.sqrt', [ANY], (value) => {
      const number = numericValue(value);
      return number === undefined ? undefined : doubleOf(Math.sqrt(Number(number)));
    }),
    func('math.isNaN', [DOUBLE], Number.isNaN),
    func('math.isFinite', [DOUBLE], Number.isFinite),
    func('math.isInf', [DOUBLE], (number) => Math.abs(number) === Number.POSITIVE_INFINITY),
    ...bitwise(EXACT_INT, (bits) => intOf(BigInt.asIntN(64, bits))),
    ...bitwise(UINT, (bits) => new Uint(BigInt.asUintN(64, bits))),
  ];
}
