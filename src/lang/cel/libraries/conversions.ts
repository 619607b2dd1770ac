import { isUtf8 } from 'node:buffer';
import { goFloat, parseGoFloat } from '../../go-format.js';
import { CelError } from '../errors.js';
import { ANY, func, type Overload } from '../overload.js';
import { chargeText } from '../runtime/budget.js';
import { Duration, Timestamp } from '../runtime/time-values.js';
import {
  Bytes,
  doubleOf,
  intOf,
  isDouble,
  numericValue,
  TypeValue,
  typeNameOf,
  uintOf,
  type Value,
} from '../values.js';

export function conversionError(value: Value, type: string): CelError {
  return new CelError(`type conversion error from '${typeNameOf(value)}' to '${type}'`);
}

/** The whole number in a number or in text, before the range of the wanted type is checked. */
function integerIn(value: Value, type: 'int' | 'uint'): bigint | undefined {
  if (typeof value === 'string') {
    const [, sign = '', digits = ''] = /^([+-]?)(\d+)$/.exec(value) ?? [];
    const significant = digits.replace(/^0+/, '');
    if (!digits || significant.length > 20 || (sign && type === 'uint')) throw conversionError(value, type);
    return BigInt(`${sign}0${significant}`);
  }
  const number = numericValue(value);
  if (typeof number !== 'number') return number;
  const isTooLow = type === 'int' ? number <= -(2 ** 63) : number < 0;
  if (isDouble(value) && (!Number.isFinite(number) || isTooLow)) throw new CelError('integer overflow');
  return BigInt(Math.trunc(number));
}

function toInt(value: Value): Value | undefined {
  if (value instanceof Timestamp) return value.seconds;
  const integer = value instanceof Duration ? value.nanos : integerIn(value, 'int');
  return integer === undefined ? undefined : intOf(integer);
}

function toUint(value: Value): Value | undefined {
  const integer = integerIn(value, 'uint');
  return integer === undefined ? undefined : uintOf(integer);
}

function toDouble(value: Value): Value | undefined {
  const number = typeof value === 'string' ? parseGoFloat(value) : numericValue(value);
  if (number === undefined && typeof value === 'string') throw conversionError(value, 'double');
  return number === undefined ? undefined : doubleOf(Number(number));
}

function toBool(value: Value): Value | undefined {
  if (typeof value !== 'string') return typeof value === 'boolean' ? value : undefined;
  if (/^(?:1|t|T|true|True|TRUE)$/.test(value)) return true;
  if (/^(?:0|f|F|false|False|FALSE)$/.test(value)) return false;
  throw conversionError(value, 'bool');
}

export function toText(value: Value): string | undefined {
  if (typeof value === 'string' || typeof value === 'boolean') return String(value);
  const number = numericValue(value);
  if (number !== undefined) return isDouble(value) ? goFloat(Number(number)) : String(BigInt(number));
  if (value instanceof Timestamp || value instanceof Duration) return value.plain();
  if (!(value instanceof Bytes)) return undefined;
  chargeText(value.value.length);
  if (!isUtf8(value.value)) throw new CelError('invalid UTF-8 in bytes, cannot convert to string');
  return value.value.toString();
}

function toBytes(value: Value): Value | undefined {
  if (typeof value === 'string') return new Bytes(Buffer.from(value));
  return value instanceof Bytes ? value : undefined;
}

export function conversions(): Overload[] {
  return [
    func('dyn', [ANY], (value) => value),
    func('type', [ANY], (value) => new TypeValue(typeNameOf(value))),
    func('int', [ANY], toInt),
    func('uint', [ANY], toUint),
    func('double', [ANY], toDouble),
    func('bool', [ANY], toBool),
    func('string', [ANY], toText),
    func('bytes', [ANY], toBytes),
  ];
}
