import type { Scalar } from '../model/json.js';
import type { ScalarTag } from '../model/node.js';

/**
 * Go's two YAML libraries read unquoted text differently. kustomize reads resources as YAML 1.2 with timestamps;
 * kubectl, Kyverno and kustomization files use YAML 1.1, where `yes` and `on` are booleans and dates stay text.
 */
export type Dialect = 'kustomize' | 'kubectl';

export interface ResolvedScalar {
  readonly tag: ScalarTag;
  readonly value: Scalar;
}

const spelt = (words: string, tag: ScalarTag, value: Scalar) =>
  words.split(' ').map((word): [string, ResolvedScalar] => [word, { tag, value }]);

const COMMON_WORDS = [
  ...spelt(' ~ null Null NULL', 'null', null),
  ...spelt('true True TRUE', 'bool', true),
  ...spelt('false False FALSE', 'bool', false),
  ...spelt('.inf .Inf .INF +.inf +.Inf +.INF', 'float', Number.POSITIVE_INFINITY),
  ...spelt('-.inf -.Inf -.INF', 'float', Number.NEGATIVE_INFINITY),
  ...spelt('.nan .NaN .NAN', 'float', Number.NaN),
];

const WORDS: Record<Dialect, ReadonlyMap<string, ResolvedScalar>> = {
  kustomize: new Map(COMMON_WORDS),
  kubectl: new Map([
    ...COMMON_WORDS,
    ...spelt('y Y yes Yes YES on On ON', 'bool', true),
    ...spelt('n N no No NO off Off OFF', 'bool', false),
  ]),
};

const LONGEST_WORD = 5;
const INTEGER = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+|0|[1-9]\d*)$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt ])(\d\d?):(\d\d?):(\d\d?)(?:[.,](\d+))?(Z|[-+]\d\d:\d\d)?)?$/;

export function resolvePlain(text: string, dialect: Dialect): ResolvedScalar {
  return resolveNonString(text, dialect) ?? { tag: 'str', value: text };
}

/** What unquoted text stands for; undefined when it is just a string. */
export function resolveNonString(text: string, dialect: Dialect): ResolvedScalar | undefined {
  const word = text.length <= LONGEST_WORD ? WORDS[dialect].get(text) : undefined;
  if (word) return word;
  const first = text.charAt(0);
  if (first > '9' || first < '+') return undefined;
  return resolveNumber(text) ?? (dialect === 'kustomize' ? resolveTimestamp(text) : undefined);
}

function resolveNumber(text: string): ResolvedScalar | undefined {
  const digits = text.includes('_') && !text.startsWith('.') ? text.replaceAll('_', '') : text;
  const [, sign, magnitude] = INTEGER.exec(digits) ?? [];
  if (magnitude !== undefined) {
    const literal = /^0\d/.test(magnitude) ? `0o${magnitude}` : magnitude;
    const value = Number(literal);
    const fits =
      value < 2 ** 53 || (value <= 2 ** 64 && BigInt(literal) <= (sign === '-' ? 2n ** 63n : 2n ** 64n - 1n));
    if (fits) return { tag: 'int', value: sign === '-' && value !== 0 ? -value : value };
  }
  if (!FLOAT.test(digits)) return undefined;
  const value = Number(digits);
  return Number.isFinite(value) ? { tag: 'float', value } : undefined;
}

function resolveTimestamp(text: string): ResolvedScalar | undefined {
  const parts = TIMESTAMP.exec(text);
  if (!parts) return undefined;
  const [, year, month, day, separator, hour, minute, second, fraction = '', zone] = parts;
  // Go knows a zone only after `T`, and requires it there.
  if (separator !== undefined && (separator === ' ') !== (zone === undefined)) return undefined;
  const two = (part = '0') => part.padStart(2, '0');
  const clock = `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}`;
  const date = new Date(`${clock}Z`);
  if (Number.isNaN(date.getTime()) || !date.toISOString().startsWith(clock)) return undefined;
  const nanoseconds = fraction.slice(0, 9).replace(/0+$/, '');
  const offset = zone === undefined || zone.endsWith('00:00') ? 'Z' : zone;
  return { tag: 'timestamp', value: `${clock}${nanoseconds && `.${nanoseconds}`}${offset}` };
}
