import type { Json } from '../../model/json.js';
import { QuerySyntaxError } from './errors.js';
import { parseJson } from './parse-json.js';

/** An expression rewritten so that the `jmespath` package reads it as Kyverno does. */
export interface Prepared {
  /** Each literal is replaced by its index in `literals`. */
  readonly text: string;
  readonly literals: readonly Json[];
}

const TOKEN = /[A-Za-z_]\w*|-?\d+|[=!<>]=|&&|\|\||\[\?|[.*,:{}[\]()@<>!&|]/y;
const STARTS_OPERAND = /^(?:[\w"'`@{*-]|[!&]$)/;
const ENDS_OPERAND = /^[\w"'`@)\]}*-]/;

/**
 * The package is more lenient than Kyverno: it takes unclosed quotes, literals that are not JSON and operands with
 * nothing between them. It also unescapes only the first quote in a literal, and misreads `(@.x)`.
 */
export function prepare(source: string): Prepared {
  const literals: Json[] = [];
  /** For each open bracket, whether Kyverno lets a comma be left out in it. */
  const commaIsOptional: boolean[] = [];
  let text = '';
  let previous = '';
  for (let at = 0; at < source.length; ) {
    if (' \t\r\n'.includes(source.charAt(at))) {
      text += ' ';
      at++;
      continue;
    }
    const token = tokenAt(source, at);
    const followsOperand = ENDS_OPERAND.test(previous);
    if (followsOperand && STARTS_OPERAND.test(token) && !commaIsOptional.at(-1)) {
      throw new QuerySyntaxError(`an operator or a comma is missing between ${previous} and ${token}`);
    }
    if ('([?{'.includes(token)) commaIsOptional.push(token === '{' || (token === '(' && followsOperand));
    else if (')]}'.includes(token)) commaIsOptional.pop();
    if (token[0] === "'" || token[0] === '`') text += `\`${literals.push(literalOf(token)) - 1}\``;
    else text += token === '@' ? '(@)' : token;
    previous = token;
    at += token.length;
  }
  return { text, literals };
}

function tokenAt(source: string, start: number): string {
  const first = source.charAt(start);
  if ('\'"`'.includes(first)) return source.slice(start, closingQuote(source, start) + 1);
  TOKEN.lastIndex = start;
  const token = TOKEN.exec(source)?.[0];
  if (token !== undefined) return token;
  const hint = first === '-' || first === '/' ? '; put a key that holds it in double quotes' : '';
  throw new QuerySyntaxError(`the character ${JSON.stringify(first)} is not allowed here${hint}`);
}

function closingQuote(source: string, start: number): number {
  const quote = source[start];
  for (let at = start + 1; at < source.length; at++) {
    if (source[at] === quote) return at;
    // In a raw string, a backslash escapes a quote and nothing else, not even another backslash.
    if (source[at] === '\\' && (quote !== "'" || source[at + 1] === "'")) at++;
  }
  throw new QuerySyntaxError(`a ${quote} is never closed`);
}

function literalOf(token: string): Json {
  const body = token.slice(1, -1);
  if (token[0] === "'") return body.replaceAll("\\'", "'");
  const value = parseJson(body.replaceAll('\\`', '`'));
  if (value === undefined) throw new QuerySyntaxError(`${token} is not JSON; write text in single quotes`);
  return value;
}
