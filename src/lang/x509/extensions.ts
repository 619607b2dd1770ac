import type { Json, JsonObject } from '../../model/json.js';
import { Der } from './der.js';
import { addressText, alternativeNames, listOrNull, NAME_MARKS } from './names.js';

const BOOLEAN = 0x01;
const INTEGER = 0x02;
const ALTERNATIVE_NAMES = '2.5.29.17';
const NAME_CONSTRAINTS = '2.5.29.30';
const AUTHORITY_ACCESS = '1.3.6.1.5.5.7.1.1';
const UNDERSTOOD = [
  ...[14, 15, 17, 19, 30, 31, 32, 33, 35, 36, 37, 54].map((arc) => `2.5.29.${arc}`),
  AUTHORITY_ACCESS,
];

/** In the order in which Go numbers them. */
const KEY_PURPOSES = [
  '2.5.29.37.0',
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((arc) => `1.3.6.1.5.5.7.3.${arc}`),
  '1.3.6.1.4.1.311.10.3.3',
  '2.16.840.1.113730.4.1',
  '1.3.6.1.4.1.311.2.1.22',
  '1.3.6.1.4.1.311.61.1.1',
];

/** The one optional boolean of a sequence: whether an extension is critical, or a certificate is an authority's. */
function flagOf(sequence: Der | undefined): boolean {
  return sequence?.children().some(({ tag, content }) => tag === BOOLEAN && content[0] !== 0) ?? false;
}

function find(extensions: readonly Der[], id: string): Der | undefined {
  return extensions.find((extension) => extension.child(0).dottedId() === id);
}

function contentOf(extensions: readonly Der[], id: string): Der | undefined {
  const extension = find(extensions, id);
  return extension && Der.read(extension.child(-1).content);
}

/** The fields that certificates and signing requests share. */
export function commonExtensionFields(extensions: readonly Der[]): JsonObject {
  const described = extensions.map((extension) => ({
    Id: extension.child(0).objectId(),
    Critical: flagOf(extension),
    Value: extension.child(-1).content.toString('base64'),
  }));
  const names = alternativeNames(contentOf(extensions, ALTERNATIVE_NAMES));
  return { Extensions: listOrNull(described), ExtraExtensions: null, ...names };
}

export function certificateExtensionFields(extensions: readonly Der[]): JsonObject {
  const standard = (arc: number) => contentOf(extensions, `2.5.29.${arc}`);
  const unhandled = extensions.filter((each) => flagOf(each) && !UNDERSTOOD.includes(each.child(0).dottedId()));
  const distributionNames = (standard(31)?.children() ?? []).flatMap((point) => point.marked(0));
  return {
    ...commonExtensionFields(extensions),
    UnhandledCriticalExtensions: listOrNull(unhandled.map((extension) => extension.child(0).objectId())),
    SubjectKeyId: standard(14)?.content.toString('base64') ?? null,
    AuthorityKeyId: standard(35)?.marked(0)[0]?.content.toString('base64') ?? null,
    CRLDistributionPoints: texts(distributionNames.flatMap((name) => name.child(0).marked(NAME_MARKS.uri))),
    OCSPServer: accessLocations(contentOf(extensions, AUTHORITY_ACCESS), 1),
    IssuingCertificateURL: accessLocations(contentOf(extensions, AUTHORITY_ACCESS), 2),
    ...usageFields(standard(15), standard(37)),
    ...basicConstraintFields(standard(19)),
    PermittedDNSDomainsCritical: flagOf(find(extensions, NAME_CONSTRAINTS)),
    ...subtreeFields('Permitted', standard(30)?.marked(0)[0]),
    ...subtreeFields('Excluded', standard(30)?.marked(1)[0]),
    ...policyFields(standard(32), standard(33)),
    ...countFields('RequireExplicitPolicy', standard(36)?.marked(0)[0]),
    ...countFields('InhibitPolicyMapping', standard(36)?.marked(1)[0]),
    ...countFields('InhibitAnyPolicy', standard(54)),
  };
}

function texts(elements: readonly Der[]): Json {
  return listOrNull(elements.map((element) => element.text()));
}

function accessLocations(access: Der | undefined, method: number): Json {
  const entries = access?.children().filter((entry) => entry.child(0).dottedId() === `1.3.6.1.5.5.7.48.${method}`);
  return texts(entries?.flatMap((entry) => entry.marked(NAME_MARKS.uri)) ?? []);
}

function usageFields(usage: Der | undefined, extended: Der | undefined): JsonObject {
  let flags = 0;
  for (let bit = 0; bit < 9; bit++) if ((usage?.bits()[bit >> 3] ?? 0) & (0x80 >> (bit % 8))) flags |= 1 << bit;
  const purposes = extended?.children() ?? [];
  const unknown = purposes.filter((purpose) => !KEY_PURPOSES.includes(purpose.dottedId()));
  return {
    KeyUsage: flags,
    ExtKeyUsage: listOrNull(
      purposes.map((purpose) => KEY_PURPOSES.indexOf(purpose.dottedId())).filter((at) => at >= 0),
    ),
    UnknownExtKeyUsage: listOrNull(unknown.map((purpose) => purpose.objectId())),
  };
}

function basicConstraintFields(constraints: Der | undefined): JsonObject {
  const maxLength = constraints?.children().find(({ tag }) => tag === INTEGER);
  return {
    BasicConstraintsValid: constraints !== undefined,
    IsCA: flagOf(constraints),
    ...countFields('MaxPathLen', maxLength, constraints ? -1 : 0),
  };
}

/** Go tells a zero that was written from one that was not by a second field. */
function countFields(name: string, count: Der | undefined, otherwise = 0): JsonObject {
  return { [name]: count ? Number(count.integer()) : otherwise, [`${name}Zero`]: count?.integer() === 0n };
}

function subtreeFields(prefix: string, subtrees: Der | undefined): JsonObject {
  const marked = (mark: number) => subtrees?.children().flatMap((subtree) => subtree.marked(mark)) ?? [];
  const ranges = marked(NAME_MARKS.ip).map(({ content }) => ({
    IP: addressText(content.subarray(0, content.length / 2)),
    Mask: content.subarray(content.length / 2).toString('base64'),
  }));
  return {
    [`${prefix}DNSDomains`]: texts(marked(NAME_MARKS.dns)),
    [`${prefix}EmailAddresses`]: texts(marked(NAME_MARKS.email)),
    [`${prefix}URIDomains`]: texts(marked(NAME_MARKS.uri)),
    [`${prefix}IPRanges`]: listOrNull(ranges),
  };
}

function policyFields(policies: Der | undefined, mappings: Der | undefined): JsonObject {
  const ids = policies?.children().map((policy) => policy.child(0)) ?? [];
  const pairs = mappings?.children().map((pair) => ({
    IssuerDomainPolicy: pair.child(0).dottedId(),
    SubjectDomainPolicy: pair.child(1).dottedId(),
  }));
  return {
    Policies: listOrNull(ids.map((id) => id.dottedId())),
    PolicyIdentifiers: listOrNull(ids.map((id) => id.objectId())),
    PolicyMappings: listOrNull(pairs ?? []),
  };
}
