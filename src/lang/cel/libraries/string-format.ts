import { compareText } from '../../go-format.js';
import { CelError } from '../errors.js';
import { ALLOCATION_COST, charge, chargeText } from '../runtime/budget.js';
import { isMap, mapEntries } from '../runtime/maps.js';
import { Duration, Timestamp } from '../runtime/time-values.js';
import { Bytes, isDouble, isList, type List, numericValue, TypeValue, typeNameOf, type Value } from '../values.js';
import { toText } from './conversions.js';

const ESCAPES = new Map([...'\x07\b\f\n\r\t\v\\"'].map((character, index) => [character, `\\${'abfnrtv\\"'[index]}`]));
const DEFAULT_PRECISION = 6;
const MAX_PRECISION = 100;

export function quote(text: string): string {
  charge(text.length);
  return `"${Array.from(text, (character) => ESCAPES.get(character) ?? character).join('')}"`;
}

/** `'%s is %d'.format([...])`, as in version 2 of the strings extension, which Kubernetes and Kyverno both use. */
export function formatText(template: string, args: List): string {
  let used = 0;
  return template.replace(/%(?:\.(\d*))?(.?)/gs, (clause, digits: string | undefined, verb: string) => {
    if (clause === '%%') return '%';
    const value = args[used++];
    if (value === undefined) throw new CelError(`format: index ${used - 1} out of range`);
    const precision = digits === undefined ? DEFAULT_PRECISION : Number.parseInt(digits, 10);
    const isValid = /[sdfebxXo]/.test(verb) && precision <= MAX_PRECISION;
    if (!isValid) throw new CelError(`format: unrecognized formatting clause "${clause}"`);
    const text = formatClause(verb, precision, value);
    if (text === undefined) throw new CelError(`format: ${clause} cannot show a value of type ${typeNameOf(value)}`);
    chargeText(text.length + 8);
    return text;
  });
}

function formatClause(verb: string, precision: number, value: Value): string | undefined {
  if (verb === 's') return show(value);
  if (verb === 'X') return formatClause('x', precision, value)?.toUpperCase();
  if (verb === 'b' && typeof value === 'boolean') return value ? '1' : '0';
  if (verb === 'x' && typeof value === 'string') return Buffer.from(value).toString('hex');
  if (verb === 'x' && value instanceof Bytes) return value.value.toString('hex');
  const number = numericValue(value);
  if (number === undefined || isDouble(value) !== (verb === 'f' || verb === 'e')) return undefined;
  if (verb === 'f') return grouped(Number(number), precision);
  // What looks like a precision is taken for a width.
  if (verb === 'e') return scientific(Number(number)).padStart(precision);
  return BigInt(number).toString({ b: 2, o: 8, x: 16 }[verb]);
}

function fixed(number: number, precision: number): string {
  if (Math.abs(number) >= 1e21) return BigInt(number) + (0).toFixed(precision).slice(1);
  // toFixed rounds an exact half away from zero, and Go to the even digit.
  const [, kept] = /^(.*[02468]\.?)50*$/.exec(number.toFixed(MAX_PRECISION)) ?? [];
  const isHalf = kept !== undefined && kept.length - kept.indexOf('.') - 1 === precision;
  return isHalf ? kept.replace(/\.$/, '') : number.toFixed(precision);
}

function symbolOf(notFinite: number): string {
  return String(notFinite).replace('Infinity', '∞');
}

/** As in American English: `1,234.50`. */
function grouped(number: number, precision: number): string {
  if (!Number.isFinite(number)) return symbolOf(number);
  return fixed(number, precision).replace(/\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ','));
}

function scientific(number: number): string {
  if (!Number.isFinite(number)) return symbolOf(number);
  const [mantissa, exponent = ''] = number.toExponential(DEFAULT_PRECISION).split('e');
  const digits = Array.from(exponent.slice(1).padStart(2, '0'), (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);
  return `${mantissa}×10${exponent.startsWith('-') ? '⁻' : ''}${digits.join('')}`;
}

function show(value: Value): string {
  charge(ALLOCATION_COST);
  if (value === null) return 'null';
  if (value instanceof TypeValue) return value.name;
  if (isList(value)) return `[${value.map(showAsLiteral).join(', ')}]`;
  if (isMap(value)) {
    const entries = mapEntries(value).map(([key, item]) => [showAsLiteral(key), showAsLiteral(item)] as const);
    entries.sort(([a], [b]) => compareText(a, b));
    return `{${entries.map((entry) => entry.join(':')).join(', ')}}`;
  }
  const text = toText(value);
  if (text === undefined) throw new CelError(`format: %s cannot show a value of type ${typeNameOf(value)}`);
  chargeText(text.length);
  return text;
}

/** How a value looks inside a list or map. */
function showAsLiteral(value: Value): string {
  const text = show(value);
  if (typeof value === 'string') return quote(text);
  if (value instanceof Bytes) return `b${quote(text)}`;
  if (value instanceof Timestamp) return `timestamp("${text}")`;
  if (value instanceof Duration) return `duration("${text}")`;
  if (!isDouble(value)) return text;
  const number = Number(numericValue(value));
  return Number.isFinite(number) ? fixed(number, DEFAULT_PRECISION) : quote(text);
}
