import { generateKeyPairSync, sign } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { admit, outcomesOf, podOf, policyOf } from './admit.js';

const [ours, theirs] = [0, 1].map(() => generateKeyPairSync('ec', { namedCurve: 'P-256' }));
const POD = podOf();

function archiveOf(text: string) {
  const header = Buffer.alloc(512);
  header.write(text.length.toString(8).padStart(11, '0'), 124);
  return gzipSync(Buffer.concat([header, Buffer.from(text), Buffer.alloc(1536 - (text.length % 512))]));
}

function signed(spec = POD.spec, message = archiveOf(JSON.stringify(POD))) {
  const annotations = {
    'cosign.sigstore.dev/message': gzipSync(message).toString('base64'),
    'cosign.sigstore.dev/signature': sign('sha256', message, ours.privateKey).toString('base64'),
  };
  return { ...POD, spec, metadata: { ...POD.metadata, annotations } };
}

function verify(pod, { signers = [ours], count = 0, ignoreFields = [] } = {}) {
  const entries = signers.map(({ publicKey }) => ({
    keys: { publicKeys: publicKey.export({ type: 'spki', format: 'pem' }) },
  }));
  return admit(
    policyOf(JSON.stringify({ validate: { manifests: { attestors: [{ count, entries }], ignoreFields } } })),
    pod,
  );
}

it('passes a resource that equals its signed message, archived or not', () => {
  expect(outcomesOf(verify(signed()))).toEqual(['passed']);
  expect(outcomesOf(verify(signed(POD.spec, Buffer.from(JSON.stringify(POD)))))).toEqual(['passed']);
});

it('fails an unsigned resource', () => {
  expect(verify(POD)).toMatchObject([{ outcome: 'failed', message: 'The resource is not signed.' }]);
});

it('needs as many signers as the rule counts', () => {
  expect(outcomesOf(verify(signed(), { signers: [ours, theirs] }))).toEqual(['error']);
  expect(outcomesOf(verify(signed(), { signers: [ours, theirs], count: 1 }))).toEqual(['passed']);
});

it('fails on an edited field, unless the rule ignores it', () => {
  const edited = signed({ containers: [{ name: 'web', image: 'web:2' }] });
  expect(verify(edited)).toMatchObject([{ outcome: 'failed', field: ['spec', 'containers', 0, 'image'] }]);
  const ignoreFields = [{ objects: [{ kind: 'Pod' }], fields: ['spec.containers.*.image'] }];
  expect(outcomesOf(verify(edited, { ignoreFields }))).toEqual(['passed']);
});

it('cannot tell an added field from a default', () => {
  expect(outcomesOf(verify(signed({ ...POD.spec, dnsPolicy: 'ClusterFirst' })))).toEqual(['unevaluated']);
});
