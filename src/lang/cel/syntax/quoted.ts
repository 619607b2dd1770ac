import { CelCompileError } from '../errors.js';
import { Bytes, type Value } from '../values.js';

const ESCAPE = /\\(?:[abfnrtv\\?"'`]|[0-3][0-7]{2}|[xX][\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/y;
const CONTROL_CODES: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

/** Reads a string or bytes literal. `opening` is its prefix and quote, such as `br"""`. */
export function readQuoted(text: string, start: number, opening: string): { value: Value; end: number } {
  const quote = opening.replace(/[br]/gi, '');
  const [isBytes, isRaw] = [/b/i.test(opening), /r/i.test(opening)];
  // Runs of text, and the code (a byte or a code point) of each escape.
  const parts: (string | number)[] = [];
  let runStart = start + opening.length;
  let at = runStart;
  const endRun = () => parts.push(text.slice(runStart, at).replace(/\r\n?/g, '\n'));
  while (!text.startsWith(quote, at)) {
    if (at >= text.length || (quote.length === 1 && (text[at] === '\n' || text[at] === '\r'))) {
      throw new CelCompileError(`Syntax error: this string has no closing ${quote}.`, start);
    }
    if (isRaw || text[at] !== '\\') {
      at++;
      continue;
    }
    endRun();
    const sequence = escapeAt(text, at);
    parts.push(codeOf(sequence, isBytes, at));
    at += sequence.length;
    runStart = at;
  }
  endRun();
  const value = isBytes
    ? new Bytes(Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : Buffer.of(part)))))
    : parts.map((part) => (typeof part === 'string' ? part : String.fromCodePoint(part))).join('');
  return { value, end: at + quote.length };
}

function escapeAt(text: string, offset: number): string {
  ESCAPE.lastIndex = offset;
  const sequence = ESCAPE.exec(text)?.[0];
  if (sequence) return sequence;
  const remedy = "Double the backslash, or use a raw string: r'...'.";
  throw new CelCompileError(`Syntax error: ${text.slice(offset, offset + 2)} is not an escape. ${remedy}`, offset);
}

function codeOf(sequence: string, isBytes: boolean, offset: number): number {
  const mark = sequence.charAt(1);
  if (sequence.length === 2) return CONTROL_CODES[mark] ?? mark.charCodeAt(0);
  if (mark <= '3') return Number.parseInt(sequence.slice(1), 8);
  const code = Number.parseInt(sequence.slice(2), 16);
  if (sequence.length > 4 && (isBytes || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))) {
    throw new CelCompileError(`Syntax error: ${sequence} is not a valid ${isBytes ? 'byte' : 'character'}.`, offset);
  }
  return code;
}
