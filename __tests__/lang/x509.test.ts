import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { compileQuery } from '../../src/lang/jmespath/index.js';
import { CertificateError, decodeCertificate } from '../../src/lang/x509.js';
import { seeded } from '../support/random.js';

const read = (name) => readFileSync(new URL(`x509/${name}`, import.meta.url), 'utf8');

it.each(['certificate', 'request'])('decodes a %s as Kyverno does', (name) => {
  expect(compileQuery('x509_decode(@)').run(read(`${name}.pem`))).toEqual(JSON.parse(read(`${name}.json`)));
});

it('takes RSA keys only', () => expect(() => decodeCertificate(read('elliptic.pem'))).toThrow('RSA'));

it('fails only in its own way on damaged certificates', () => {
  const { below } = seeded(1);
  const original = Buffer.from(read('certificate.pem').replace(/-----.*-----/g, ''), 'base64');
  let refused = 0;
  for (let round = 0; round < 1000; round++) {
    const bytes = Buffer.from(original);
    for (let count = 0; count < 3; count++) bytes[below(bytes.length)] = below(256);
    try {
      decodeCertificate(`-----BEGIN CERTIFICATE-----\n${bytes.toString('base64')}\n-----END CERTIFICATE-----`);
    } catch (error) {
      expect(error).toBeInstanceOf(CertificateError);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(100);
});
