import type { ScalarStyle } from '../model/node.js';
import { resolvePlain } from './scalars.js';

/** A line is broken at the first space past this column. */
const WIDTH = 80;
const MAX_KEY_BYTES = 128;

const UNPRINTABLE = /[^\n\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/;
const LINE_BREAK = /[\n\r\x85\u2028\u2029]/;
const SPACE_THEN_BREAK = / [\n\u2028\u2029]/;
const SYNTAX = /^(?:---|\.\.\.|[ #,[\]{}&*!|>'"%@`]|[-?](?: |$))|:(?: |$)| #| $/;
const SEXAGESIMAL = /^[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?$/;
const NEEDS_ESCAPE = /[^\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]|["\\\u2028\u2029]/gu;
const ESCAPES = new Map(
  Object.entries({
    '\0': '0',
    '\x07': 'a',
    '\b': 'b',
    '\t': 't',
    '\n': 'n',
    '\v': 'v',
    '\f': 'f',
    '\r': 'r',
    '\x1b': 'e',
    '"': '"',
    '\\': '\\',
    '\x85': 'N',
    '\xa0': '_',
    '\u2028': 'L',
    '\u2029': 'P',
  }),
);

/** Whether the text, unquoted, would be read as something other than a string in YAML 1.1 or 1.2. */
export function readsAsOtherType(text: string): boolean {
  return resolvePlain(text, 'kubectl').tag !== 'str' || resolvePlain(text, 'kustomize').tag !== 'str';
}

/** The style that Go's YAML library picks for a string. */
export function styleFor(text: string): ScalarStyle {
  if (UNPRINTABLE.test(text) || SPACE_THEN_BREAK.test(text)) return 'double';
  if (text.includes('\n')) return text.endsWith(' ') ? 'double' : 'literal';
  if (LINE_BREAK.test(text) || readsAsOtherType(text) || SEXAGESIMAL.test(text)) return 'double';
  return SYNTAX.test(text) ? 'single' : 'plain';
}

export function fitsOnKeyLine(key: string): boolean {
  return !LINE_BREAK.test(key) && (key.length * 3 <= MAX_KEY_BYTES || Buffer.byteLength(key) <= MAX_KEY_BYTES);
}

export function writeKey(key: string): string {
  return quote(key, styleFor(key));
}

/** A string that starts at `column` and whose further lines start at `indent`, up to and with its last line break. */
export function writeString(text: string, column: number, indent: number): string {
  const style = styleFor(text);
  if (style === 'literal') return literalBlock(text, indent);
  const quoted = quote(text, style);
  return `${column + quoted.length > WIDTH ? fold(quoted, style, column, indent) : quoted}\n`;
}

/** On one line; a block style counts as double quotes. */
export function quote(text: string, style: ScalarStyle): string {
  if (style === 'plain') return text;
  if (style === 'single') return `'${text.replaceAll("'", "''")}'`;
  // After a leading byte order mark, Go escapes every character.
  return `"${text.replace(text.startsWith('\ufeff') ? /./gsu : NEEDS_ESCAPE, escapeCharacter)}"`;
}

function escapeCharacter(character: string): string {
  const short = ESCAPES.get(character);
  if (short !== undefined) return `\\${short}`;
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (hex.length <= 2) return `\\x${hex.padStart(2, '0')}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
}

function fold(quoted: string, style: ScalarStyle, column: number, indent: number): string {
  const edge = style === 'plain' ? 0 : 1;
  let folded = '';
  let lineStart = 0;
  let startColumn = column;
  for (let at = quoted.indexOf(' '); at >= 0; at = quoted.indexOf(' ', at + 1)) {
    const isInside = at > edge && at < quoted.length - 1 - edge;
    if (!isInside || startColumn + at - lineStart <= WIDTH || quoted[at - 1] === ' ') continue;
    // Only double quotes can protect a space at the start of a line.
    const guard = quoted[at + 1] === ' ' ? '\\' : '';
    if (guard && style !== 'double') continue;
    folded += `${quoted.slice(lineStart, at)}\n${' '.repeat(indent)}${guard}`;
    lineStart = at + 1;
    startColumn = indent + guard.length;
  }
  return folded + quoted.slice(lineStart);
}

function literalBlock(text: string, indent: number): string {
  const indentHint = /^[ \n]/.test(text) ? '2' : '';
  const endsLine = text.endsWith('\n');
  const chomping = !endsLine ? '-' : text === '\n' || text.endsWith('\n\n') ? '+' : '';
  const margin = ' '.repeat(indent);
  return `|${indentHint}${chomping}\n${text.replace(/^(?=.)/gm, margin)}${endsLine ? '' : '\n'}`;
}
