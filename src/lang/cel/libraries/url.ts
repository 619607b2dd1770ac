import { instance, method, type Overload } from '../overload.js';
import { charge } from '../runtime/budget.js';
import { mapOf } from '../runtime/maps.js';
import { Opaque, type Value } from '../values.js';
import { parsers } from './parsed-types.js';

/** A URL as Go reads it. The WHATWG parser would lower the host's case, drop default ports and tidy the path. */
class Url extends Opaque {
  readonly typeName = 'kubernetes.URL';
  constructor(
    readonly text: string,
    readonly parts: Readonly<Record<'scheme' | 'host' | 'path' | 'query', string>>,
  ) {
    super();
  }
  override equals(other: Value): boolean {
    return other instanceof Url && other.text === this.text;
  }
}

const PARTS = /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#.*)?$/is;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const USER = /^[\w.:~!$&'()*+,;=%@-]*$/;
const HOST = /^(?:\[[\w.:%~-]*\](?::\d*)?|(?!\[)[\w.:~!$&'()*+,;=<>"[\]%\u0080-\uffff-]*)$/;
const PORT = /:(\d*)$/;
const ESCAPED_PATH = /^[\w.~!$&'()*+,;=:@[\]%/-]*$/;

/** Takes what an HTTP request may ask for: an absolute URL or an absolute path. */
export function parseUrl(text: string): Url | undefined {
  const [, scheme = '', authority = '', rest = '', query = ''] = PARTS.exec(text) ?? [];
  if (/[^ -~\u0080-\uffff]/.test(text) || (!scheme && !text.startsWith('/') && text !== '*')) return undefined;
  // A request has no fragment, so one that follows the host directly is read as part of it.
  if (authority && !rest && /^[^?]*#/.test(text)) return undefined;
  const at = authority.lastIndexOf('@');
  const host = authority.slice(at + 1);
  // As in `mailto:someone`, what follows a scheme without a slash is no path.
  const path = scheme && !rest.startsWith('/') ? '' : rest;
  if (BAD_ESCAPE.test(authority) || BAD_ESCAPE.test(path) || !USER.test(authority.slice(0, at + 1))) return undefined;
  const isPlainHost = !host.startsWith('[');
  if (!HOST.test(host) || (isPlainHost && ((host.includes(':') && !PORT.test(host)) || /%(?!25)[0-7]/.test(host))))
    return undefined;
  return new Url(text, { scheme: scheme.toLowerCase(), host: decode(host), path, query });
}

function decode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}

function escapedPath(path: string): string {
  if (ESCAPED_PATH.test(path)) return path;
  const encode = (run: string) => Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&');
  return decode(path).replace(/[^\w.~$&+,/:;=@-]+/g, encode);
}

function queryOf(query: string): Value {
  const values = new Map<string, string[]>();
  for (const pair of query.split('&')) {
    if (pair === '' || pair.includes(';') || BAD_ESCAPE.test(pair)) continue;
    const [key = '', ...rest] = pair.replaceAll('+', ' ').split('=').map(decode);
    const list = values.get(key) ?? [];
    list.push(rest.join('='));
    values.set(key, list);
  }
  return mapOf([...values]);
}

export function urls(): Overload[] {
  const getter = (name: string, read: (parts: Url['parts']) => Value) =>
    method(name, [instance(Url)], ({ text, parts }) => {
      charge(text.length);
      return read(parts);
    });
  return [
    ...parsers('url', 'isURL', 'an absolute URL or path', parseUrl),
    getter('getScheme', ({ scheme }) => scheme),
    getter('getHost', ({ host }) => host),
    getter('getHostname', ({ host }) => host.replace(PORT, '').replace(/^\[(.*)\]$/, '$1')),
    getter('getPort', ({ host }) => PORT.exec(host)?.[1] ?? ''),
    getter('getEscapedPath', ({ path }) => escapedPath(path)),
    getter('getQuery', ({ query }) => queryOf(query)),
  ];
}
