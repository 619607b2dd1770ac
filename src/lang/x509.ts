import type { JsonObject } from '../model/json.js';
import { CertificateError, Der } from './x509/der.js';
import { certificateExtensionFields, commonExtensionFields } from './x509/extensions.js';
import { distinguishedName, listOrNull } from './x509/names.js';

export { CertificateError };

const RSA = '1.2.840.113549.1.1';
const REQUESTED_EXTENSIONS = '1.2.840.113549.1.9.14';
/** Real certificates take a few kilobytes. */
const MAX_BYTES = 100_000;

/** Go's numbers for them. */
const SIGNATURE_ALGORITHMS = new Map([
  [`${RSA}.4`, 2],
  [`${RSA}.5`, 3],
  [`${RSA}.11`, 4],
  [`${RSA}.12`, 5],
  [`${RSA}.13`, 6],
  ['1.2.840.10045.4.1', 9],
  ['1.2.840.10045.4.3.2', 10],
  ['1.2.840.10045.4.3.3', 11],
  ['1.2.840.10045.4.3.4', 12],
  ['1.3.101.112', 16],
]);

/**
 * The first PEM certificate or signing request in the text, with the fields of Go's `x509.Certificate` or
 * `x509.CertificateRequest`. Like Kyverno, it takes RSA keys only. Throws `CertificateError`.
 */
export function decodeCertificate(pem: string): JsonObject {
  const [, type, base64] = /^-----BEGIN ([A-Z ]+)-----\r?\n([\w+/=\s]*)-----END \1-----/m.exec(pem) ?? [];
  if (base64 === undefined || !type?.includes('CERTIFICATE'))
    throw new CertificateError('the text holds no PEM certificate');
  if (base64.length > MAX_BYTES) throw new CertificateError('the certificate is too large');
  const signed = Der.read(Buffer.from(base64, 'base64'));
  return {
    ...(type.endsWith('REQUEST') ? requestFields(signed.child(0)) : certificateFields(signed.child(0))),
    Raw: rawOf(signed),
    Signature: signed.child(2).bits().toString('base64'),
    SignatureAlgorithm: signatureAlgorithmOf(signed.child(1)),
  };
}

function rawOf({ raw }: Der): string {
  return raw.toString('base64');
}

function signatureAlgorithmOf(algorithm: Der): number {
  const id = algorithm.child(0).dottedId();
  if (id !== `${RSA}.10`) return SIGNATURE_ALGORITHMS.get(id) ?? 0;
  // RSA-PSS names its hash in a parameter, whose last arc is 1, 2 or 3 for SHA-256, SHA-384 or SHA-512.
  const hash = algorithm.child(1).marked(0)[0]?.child(0).child(0).objectId().at(-1) ?? 0;
  return hash >= 1 && hash <= 3 ? 12 + hash : 0;
}

function certificateFields(body: Der): JsonObject {
  const version = body.marked(0)[0]?.child(0);
  const part = (index: number) => body.child(version ? index + 1 : index);
  return {
    RawTBSCertificate: rawOf(body),
    Version: Number(version?.integer() ?? 0) + 1,
    SerialNumber: Number(BigInt.asUintN(1000, part(0).integer())),
    RawIssuer: rawOf(part(2)),
    Issuer: distinguishedName(part(2)),
    NotBefore: part(3).child(0).time(),
    NotAfter: part(3).child(1).time(),
    ...subjectFields(part(4), part(5)),
    ...certificateExtensionFields(body.marked(3)[0]?.child(0).children() ?? []),
  };
}

function requestFields(body: Der): JsonObject {
  const attributes = body.marked(0)[0]?.children() ?? [];
  const requested = attributes.find((attribute) => attribute.child(0).dottedId() === REQUESTED_EXTENSIONS);
  const extensions = requested?.child(1).child(0).children() ?? [];
  const pairs = extensions.map((extension) => ({
    Type: extension.child(0).objectId(),
    Value: extension.children().length === 2 ? extension.child(1).content.toString('base64') : null,
  }));
  return {
    RawTBSCertificateRequest: rawOf(body),
    Version: Number(body.child(0).integer()),
    Attributes: listOrNull(requested ? [{ Type: requested.child(0).objectId(), Value: [pairs] }] : []),
    ...subjectFields(body.child(1), body.child(2)),
    ...commonExtensionFields(extensions),
  };
}

function subjectFields(name: Der, keyInfo: Der): JsonObject {
  if (keyInfo.child(0).child(0).dottedId() !== `${RSA}.1`) throw new CertificateError('the key must be an RSA key');
  const key = Der.read(keyInfo.child(1).bits());
  return {
    RawSubject: rawOf(name),
    Subject: distinguishedName(name),
    RawSubjectPublicKeyInfo: rawOf(keyInfo),
    PublicKeyAlgorithm: 1,
    PublicKey: { N: key.child(0).integer().toString(), E: Number(key.child(1).integer()) },
  };
}
