import { isList, isObject, type Json, type JsonObject } from '../model/json.js';

// Kyverno compares and substitutes values as the text that Go prints for them.

/** Go's `%v` of a float: the shortest digits, with an exponent from a million up (`3e+07`) and below 0.0001. */
export function goFloat(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : `${value > 0 ? '+' : '-'}Inf`;
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < 1e6)) return String(value);
  return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2');
}

/** Go's `FormatFloat(value, 'f', -1, 64)`: the shortest digits, and never an exponent. */
export function goDecimal(value: number): string {
  const [mantissa = '', exponent] = String(Math.abs(value)).split('e');
  if (exponent === undefined) return String(value);
  const digits = mantissa.replace('.', '');
  const power = Number(exponent);
  return (value < 0 ? '-' : '') + (power > 0 ? digits.padEnd(power + 1, '0') : `0.${'0'.repeat(-power - 1)}${digits}`);
}

/** Go's `%v` of a decoded JSON value: `[a b]`, `map[k:v]`, `<nil>`. */
export function goText(value: Json): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return goFloat(value);
  if (isList(value)) return `[${value.map(goText).join(' ')}]`;
  if (!isObject(value)) return value === null ? '<nil>' : String(value);
  const entries = sortedEntries(value).map(([key, child]) => `${key}:${goText(child)}`);
  return `map[${entries.join(' ')}]`;
}

/** Go's `json.Marshal`: keys are sorted, and `<`, `>` and `&` are escaped. */
export function goJson(value: Json): string {
  if (typeof value === 'string') return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, unicodeEscape);
  if (isList(value)) return `[${value.map(goJson).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const entries = sortedEntries(value).map(([key, child]) => `${goJson(key)}:${goJson(child)}`);
  return `{${entries.join(',')}}`;
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Go orders text by code point, where JavaScript's `<` goes by UTF-16 unit. */
export function compareText(a: string, b: string): -1 | 0 | 1 {
  if (a === b) return 0;
  let at = 0;
  while (a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) < (b.codePointAt(at) ?? -1) ? -1 : 1;
}

export function sortedEntries(object: JsonObject): [string, Json][] {
  return Object.entries(object).sort(([a], [b]) => compareText(a, b));
}

/** Go's `ParseFloat` for decimal text, with `Inf` and `NaN`; undefined for anything else. */
export function parseGoFloat(text: string): number | undefined {
  if (/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text)) {
    const value = Number(text);
    return Number.isFinite(value) ? value : undefined;
  }
  if (/^[+-]?inf(?:inity)?$/i.test(text)) return text[0] === '-' ? -Infinity : Infinity;
  return /^nan$/i.test(text) ? Number.NaN : undefined;
}
