import { CelError } from '../errors.js';
import { func, INT, instance, LIST, method, type Overload, STRING } from '../overload.js';
import { charge, chargeText } from '../runtime/budget.js';
import { Bytes, type List, typeNameOf } from '../values.js';
import { formatText, quote } from './string-format.js';

const SURROGATE = /[\ud800-\udfff]/;
/** Unicode's White_Space, which differs from what JavaScript trims. */
const SPACE = /\p{White_Space}/u;

/** CEL counts code points. Most text has no surrogates, and can be indexed as it is. */
function characters(text: string): string | string[] {
  return SURROGATE.test(text) ? [...text] : text;
}

export function textLength(text: string): number {
  return characters(text).length;
}

function substring(text: string, start: number, end?: number): string {
  const all = characters(text);
  for (const index of [start, end ?? 0]) if (index < 0 || index > all.length) throw outOfRange(index);
  if (end !== undefined && start > end) throw new CelError(`invalid substring range. start: ${start}, end: ${end}`);
  const part = all.slice(start, end);
  return typeof part === 'string' ? part : part.join('');
}

function outOfRange(index: number): CelError {
  return new CelError(`index out of range: ${index}`);
}

function search(direction: 'indexOf' | 'lastIndexOf', text: string, wanted: string, from?: number): number {
  if (from !== undefined && from >= textLength(text)) return wanted === '' ? from : -1;
  const found = text[direction](wanted, from === undefined ? undefined : substring(text, 0, from).length);
  return found < 0 ? -1 : textLength(text.slice(0, found));
}

/** At most `limit` parts, the last holding the rest; a negative limit is none. */
function split(text: string, separator: string, limit = -1): string[] {
  if (limit === 0) return [];
  const parts = separator === '' ? [...text] : text.split(separator);
  charge(parts.length);
  return limit < 0 || parts.length <= limit
    ? parts
    : [...parts.slice(0, limit - 1), parts.slice(limit - 1).join(separator)];
}

function replace(text: string, old: string, replacement: string, limit = -1): string {
  const parts = old === '' ? ['', ...text, ''] : text.split(old);
  charge(parts.length);
  const count = limit < 0 ? parts.length : Math.min(limit + 1, parts.length);
  chargeText(count * replacement.length);
  return [parts.slice(0, count).join(replacement), ...parts.slice(count)].join(old);
}

function join(list: List, separator = ''): string {
  for (const item of list) {
    if (typeof item !== 'string') throw new CelError(`join: the list holds a value of type ${typeNameOf(item)}`);
    chargeText(item.length + separator.length + 8);
  }
  return list.join(separator);
}

function trim(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SPACE.test(text.charAt(start))) start++;
  while (start < end && SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

export function strings(): Overload[] {
  return [
    method('contains', [STRING, STRING], (text, part) => text.includes(part)),
    method('startsWith', [STRING, STRING], (text, part) => text.startsWith(part)),
    method('endsWith', [STRING, STRING], (text, part) => text.endsWith(part)),
    method('charAt', [STRING, INT], (text, at) => substring(text, at, at === textLength(text) ? at : at + 1)),
    ...(['indexOf', 'lastIndexOf'] as const).flatMap((name) => [
      method(name, [STRING, STRING], (text, wanted) => search(name, text, wanted)),
      method(name, [STRING, STRING, INT], (text, wanted, from) => search(name, text, wanted, from)),
    ]),
    method('lowerAscii', [STRING], (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())),
    method('upperAscii', [STRING], (text) => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase())),
    method('replace', [STRING, STRING, STRING], replace),
    method('replace', [STRING, STRING, STRING, INT], replace),
    method('split', [STRING, STRING], split),
    method('split', [STRING, STRING, INT], split),
    method('substring', [STRING, INT], substring),
    method('substring', [STRING, INT, INT], substring),
    method('trim', [STRING], trim),
    method('reverse', [STRING], (text) => split(text, '').reverse().join('')),
    method('join', [LIST], join),
    method('join', [LIST, STRING], join),
    method('format', [STRING, LIST], formatText),
    func('strings.quote', [STRING], quote),
  ];
}

/** The padding may be left out, and line breaks are ignored. */
export function decodeBase64(text: string): Buffer | undefined {
  const digits = text.replace(/[\r\n]/g, '');
  const hasRightLength = digits.endsWith('=') ? digits.length % 4 === 0 : digits.length % 4 !== 1;
  return hasRightLength && /^[A-Za-z\d+/]*={0,2}$/.test(digits) ? Buffer.from(digits, 'base64') : undefined;
}

export function encoders(): Overload[] {
  return [
    func('base64.encode', [instance(Bytes)], ({ value }) => {
      chargeText(value.length);
      return value.toString('base64');
    }),
    func('base64.decode', [STRING], (text) => {
      const bytes = decodeBase64(text);
      if (!bytes) throw new CelError('illegal base64 data');
      return new Bytes(bytes);
    }),
  ];
}
