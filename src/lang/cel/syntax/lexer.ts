import { CelCompileError } from '../errors.js';
import type { Value } from '../values.js';
import { readQuoted } from './quoted.js';

export interface Token {
  readonly kind: 'name' | 'escaped-name' | 'number' | 'quoted' | 'symbol' | 'end';
  readonly text: string;
  readonly offset: number;
  /** On `quoted`: the string or bytes. */
  readonly value?: Value;
}

const BLANK = /[ \t\r\n\f]+|\/\/[^\n]*/y;
const QUOTE = /[bB]?[rR]?(?:'''|"""|'|")/y;
const PATTERNS: readonly (readonly [Token['kind'], RegExp])[] = [
  ['name', /[A-Za-z_]\w*/y],
  ['number', /0x[\da-fA-F]+[uU]?|\d*\.\d+(?:[eE][+-]?\d+)?|\d+(?:[eE][+-]?\d+|[uU])?/y],
  ['symbol', /[=!<>]=|&&|\|\||[-+*/%!<>?:.,()[\]{}]/y],
  ['escaped-name', /`[\w./ -]+`/y],
];
const MEANT: Readonly<Record<string, string>> = { '=': '==', '&': '&&', '|': '||' };

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? text.slice(offset, pattern.lastIndex) : undefined;
}

/** The next token at or after the offset. */
export function tokenAt(text: string, start: number): Token {
  let offset = start;
  for (let blank = matchAt(BLANK, text, offset); blank; blank = matchAt(BLANK, text, offset)) offset += blank.length;
  if (offset >= text.length) return { kind: 'end', text: '', offset: text.trimEnd().length };
  const opening = matchAt(QUOTE, text, offset);
  if (opening) {
    const { value, end } = readQuoted(text, offset, opening);
    return { kind: 'quoted', text: text.slice(offset, end), offset, value };
  }
  for (const [kind, pattern] of PATTERNS) {
    const found = matchAt(pattern, text, offset);
    if (found) return { kind: found === 'in' ? 'symbol' : kind, text: found, offset };
  }
  const character = String.fromCodePoint(text.codePointAt(offset) ?? 0);
  const hint = MEANT[character] ? ` Did you mean "${MEANT[character]}"?` : '';
  throw new CelCompileError(`Syntax error: unexpected character ${JSON.stringify(character)}.${hint}`, offset);
}
