import { expect, it } from 'vitest';
import { imageInfoOf, pullableImageOf } from '../../src/kube/image-reference.js';

const digest = `sha256:${'a'.repeat(64)}`;

it.each([
  [
    'nginx',
    { registry: 'docker.io', path: 'nginx', name: 'nginx', tag: 'latest', reference: 'docker.io/nginx:latest' },
  ],
  ['localhost/a/b:1', { registry: 'localhost', path: 'a/b', name: 'b', tag: '1' }],
  ['host:5000/web', { registry: 'host:5000', path: 'web', tag: 'latest' }],
  [`team/web@${digest}`, { tag: '', digest, reference: `docker.io/team/web@${digest}` }],
  [`web:1@${digest}`, { tag: '1', referenceWithTag: 'docker.io/web:1', reference: `docker.io/web@${digest}` }],
])('classic policies see the parts of %s', (text, parts) => expect(imageInfoOf(text)).toMatchObject(parts));

it.each(['', 'Web', 'web:', 'web:a b', 'a//b', 'web@sha256:abc', `${'a-'.repeat(50_000)}.example/web`])(
  'refuses malformed reference %#',
  (text) => {
    expect(imageInfoOf(text)).toBeUndefined();
  },
);

it.each([
  ['nginx', { registry: 'index.docker.io', repository: 'library/nginx', identifier: 'latest' }],
  ['docker.io/team/web:1', { registry: 'index.docker.io', repository: 'team/web', tag: '1' }],
  [`registry.example/web@${digest}`, { registry: 'registry.example', repository: 'web', identifier: digest }],
])('CEL policies see the parts of %s', (text, parts) => expect(pullableImageOf(text)).toMatchObject(parts));
