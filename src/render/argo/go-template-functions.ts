import { compileRegex, type Regex, RegexSyntaxError } from '../../lang/regex.js';
import { field, isList, isObject, type Json, type JsonList, jsonEquals, valueAt } from '../../model/json.js';
import { nodeOf } from '../../model/node.js';
import { fileNameOf, folderOf } from '../../model/repo-path.js';
import { writeYaml } from '../../yaml/write.js';
import { sha256 } from '../remote/cache.js';
import { TemplateError } from './go-template-syntax.js';

/** An object in the cluster cannot be much larger. */
export const MAX_TEXT = 1024 * 1024;

type TemplateFunction = (...args: Json[]) => Json;

export function isTrue(value: Json | undefined): boolean {
  return isList(value) || isObject(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** As Go's `%v`. */
export function textOf(value: Json | undefined): string {
  if (isList(value)) return `[${value.map(textOf).join(' ')}]`;
  if (!isObject(value)) return String(value ?? '');
  return `map[${Object.keys(value)
    .sort()
    .map((key) => `${key}:${textOf(value[key])}`)
    .join(' ')}]`;
}

/** A name fit for DNS, as Argo CD makes one. */
export function normalize(name: string): string {
  return trimmed(
    name
      .toLowerCase()
      .replace(/[^-a-z0-9.]/g, '-')
      .slice(0, 253),
    '-.',
  );
}

function trimmed(text: string, characters: string): string {
  const kept = [...text].map((character) => !characters.includes(character));
  return [...text].slice(Math.max(0, kept.indexOf(true)), kept.lastIndexOf(true) + 1).join('');
}

const listOf = (value: Json | undefined): JsonList => (isList(value) ? value : []);

const onText =
  (apply: (a: string, b: string, c: string) => Json): TemplateFunction =>
  (a, b, c) =>
    apply(textOf(a), textOf(b), textOf(c));

const ordered =
  (holds: (order: number) => boolean): TemplateFunction =>
  (a, b) =>
    holds(typeof a === 'number' ? a - Number(b) : Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b)));

/** Refuses before the work is done, when `piece` may be repeated for each of `times`. */
function bounded(times: number, piece: string): string {
  if (times * piece.length > 16 * MAX_TEXT) throw new TemplateError('it runs too long', true);
  return piece;
}

function indent(width: string, text: string): string {
  const padding = bounded(text.split('\n').length, ' '.repeat(Math.min(Math.max(0, Number(width) || 0), 1000)));
  return padding + text.replaceAll('\n', `\n${padding}`);
}

function regexOf(pattern: string): Regex {
  try {
    return compileRegex(pattern);
  } catch (error) {
    throw error instanceof RegexSyntaxError ? new TemplateError(error.message) : error;
  }
}

function regexReplace(pattern: string, text: string, replacement: string): string {
  const matcher = regexOf(pattern).matcher(text);
  const group = (index: number) => (index <= matcher.groupCount() && matcher.group(index)) || '';
  let result = '';
  let at = 0;
  bounded(text.length, replacement);
  while (matcher.find()) {
    result +=
      text.slice(at, matcher.start()) + replacement.replace(/\$\{(\w+)\}|\$(\w+)/g, (_, a, b) => group(Number(a ?? b)));
    at = matcher.end();
  }
  return result + text.slice(at);
}

function printf(format: Json = '', ...args: Json[]): string {
  return textOf(format).replace(/%(.)/g, (_, verb) => {
    if (verb === '%') return '%';
    if (!'svdtq'.includes(verb)) throw new TemplateError(`it uses the format %${verb}`, true);
    return verb === 'q' ? JSON.stringify(textOf(args.shift())) : textOf(args.shift());
  });
}

function index(value: Json = null, ...keys: Json[]): Json {
  return keys.reduce((current: Json, key) => {
    const found = valueAt(current, typeof key === 'number' ? key : textOf(key));
    if (found === undefined && isList(current)) throw new TemplateError(`the index ${textOf(key)} is out of range`);
    return found ?? null;
  }, value);
}

/** Go's own functions, the common ones of Sprig, and Argo CD's. */
export const FUNCTIONS: ReadonlyMap<string, TemplateFunction> = new Map(
  Object.entries<TemplateFunction>({
    not: (value) => !isTrue(value),
    eq: (value, ...others) => others.some((other) => jsonEquals(value, other)),
    ne: (a, b) => !jsonEquals(a, b),
    lt: ordered((order) => order < 0),
    le: ordered((order) => order <= 0),
    gt: ordered((order) => order > 0),
    ge: ordered((order) => order >= 0),
    len: (value) => (isObject(value) || isList(value) ? Object.keys(value).length : Buffer.byteLength(textOf(value))),
    index,
    printf,
    print: (...args) => args.map(textOf).join(''),
    default: (fallback = null, value = null) => (isTrue(value) ? value : fallback),
    empty: (value) => !isTrue(value),
    coalesce: (...args) => args.find(isTrue) ?? null,
    ternary: (yes = null, no = null, condition = null) => (isTrue(condition) ? yes : no),
    dig: (...args) => valueAt(args.at(-1), ...args.slice(0, -2).map(textOf)) ?? args.at(-2) ?? null,
    hasKey: (map, key) => field(map, textOf(key)) !== undefined,
    get: (map, key) => field(map, textOf(key)) ?? '',
    dict: (...args) =>
      Object.fromEntries(args.flatMap((key, at) => (at % 2 ? [] : [[textOf(key), args[at + 1] ?? '']]))),
    list: (...args) => args,
    has: (item, list) => listOf(list).some((each) => jsonEquals(each, item)),
    first: (list) => listOf(list)[0] ?? null,
    last: (list) => listOf(list).at(-1) ?? null,
    rest: (list) => listOf(list).slice(1),
    initial: (list) => listOf(list).slice(0, -1),
    slice: (list, ...bounds) => listOf(list).slice(...bounds.map(Number)),
    join: (separator, list) =>
      listOf(list)
        .map(textOf)
        .join(bounded(listOf(list).length, textOf(separator))),
    splitList: onText((separator, text) => text.split(separator)),
    split: onText((separator, text) => Object.fromEntries(text.split(separator).map((part, at) => [`_${at}`, part]))),
    lower: onText((text) => text.toLowerCase()),
    upper: onText((text) => text.toUpperCase()),
    title: onText((text) => text.replace(/\b\w/g, (letter) => letter.toUpperCase())),
    trim: onText((text) => text.trim()),
    trimAll: onText((characters, text) => trimmed(text, characters)),
    trimPrefix: onText((prefix, text) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
    trimSuffix: onText((suffix, text) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
    trunc: onText((length, text) => (Number(length) < 0 ? text.slice(Number(length)) : text.slice(0, Number(length)))),
    substr: onText((start, end, text) =>
      text.slice(Math.max(0, Number(start)), Number(end) < 0 ? undefined : Number(end)),
    ),
    replace: onText((old, replacement, text) => text.split(old).join(bounded(text.length, replacement))),
    contains: onText((part, text) => text.includes(part)),
    hasPrefix: onText((prefix, text) => text.startsWith(prefix)),
    hasSuffix: onText((suffix, text) => text.endsWith(suffix)),
    regexMatch: onText((pattern, text) => regexOf(pattern).matcher(text).find()),
    regexReplaceAll: onText(regexReplace),
    quote: onText((text) => JSON.stringify(text)),
    squote: onText((text) => `'${text}'`),
    indent: onText(indent),
    nindent: onText((width, text) => `\n${indent(width, text)}`),
    base: onText(fileNameOf),
    dir: onText(folderOf),
    toString: onText((text) => text),
    int: onText((text) => Math.trunc(Number(text)) || 0),
    atoi: onText((text) => Math.trunc(Number(text)) || 0),
    add: (...args) => args.reduce((sum: number, each) => sum + (Number(textOf(each)) || 0), 0),
    sub: onText((a, b) => Number(a) - Number(b) || 0),
    b64enc: onText((text) => Buffer.from(text).toString('base64')),
    b64dec: onText((text) => Buffer.from(text, 'base64').toString()),
    sha256sum: onText(sha256),
    toJson: (value = null) => JSON.stringify(value),
    toYaml: (value = null) => writeYaml(nodeOf(value, { file: '', line: 1 })).trimEnd(),
    normalize: onText(normalize),
  }),
);
