import type { Json, JsonList, JsonObject } from '../../model/json.js';
import type { Der } from './der.js';

/** The marks that tell the kinds of a general name apart. */
export const NAME_MARKS = { email: 1, dns: 2, uri: 6, ip: 7 } as const;

/** Go writes an empty list as null. */
export function listOrNull(items: JsonList): Json {
  return items.length > 0 ? items : null;
}

export function distinguishedName(name: Der): JsonObject {
  const attributes = name.children().flatMap((set) => set.children());
  const valuesOf = (arc: number) =>
    attributes.filter((pair) => pair.child(0).dottedId() === `2.5.4.${arc}`).map((pair) => pair.child(1).text());
  return {
    CommonName: valuesOf(3).at(-1) ?? '',
    SerialNumber: valuesOf(5).at(-1) ?? '',
    Country: listOrNull(valuesOf(6)),
    Locality: listOrNull(valuesOf(7)),
    Province: listOrNull(valuesOf(8)),
    StreetAddress: listOrNull(valuesOf(9)),
    Organization: listOrNull(valuesOf(10)),
    OrganizationalUnit: listOrNull(valuesOf(11)),
    PostalCode: listOrNull(valuesOf(17)),
    Names: listOrNull(attributes.map((pair) => ({ Type: pair.child(0).objectId(), Value: pair.child(1).text() }))),
    ExtraNames: null,
  };
}

export function alternativeNames(names: Der | undefined): JsonObject {
  const all = (mark: number, convert: (name: Der) => Json) => listOrNull(names?.marked(mark).map(convert) ?? []);
  return {
    DNSNames: all(NAME_MARKS.dns, (name) => name.text()),
    EmailAddresses: all(NAME_MARKS.email, (name) => name.text()),
    IPAddresses: all(NAME_MARKS.ip, (name) => addressText(name.content)),
    URIs: all(NAME_MARKS.uri, (name) => urlFields(name.text())),
  };
}

export function addressText(bytes: Buffer): string {
  if (bytes.length !== 16) return bytes.join('.');
  const groups = bytes.toString('hex').replace(/.{4}(?!$)/g, '$&:');
  return new URL(`http://[${groups}]`).hostname.slice(1, -1);
}

function urlFields(text: string): JsonObject {
  const [, scheme = '', host, path = '', query, fragment = ''] =
    /^(?:([^:/?#]+):)?(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(text) ?? [];
  const isOpaque = scheme !== '' && host === undefined && !path.startsWith('/');
  return {
    Scheme: scheme.toLowerCase(),
    Opaque: isOpaque ? path : '',
    User: host?.includes('@') ? {} : null,
    Host: host?.slice(host.lastIndexOf('@') + 1) ?? '',
    Path: isOpaque ? '' : path,
    RawPath: '',
    OmitHost: scheme !== '' && host === undefined && !isOpaque,
    ForceQuery: query === '',
    RawQuery: query ?? '',
    Fragment: fragment,
    RawFragment: '',
  };
}
