import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLUSTER_KEYS, readConfig } from '../../src/config/read-config.js';
import { SourceFile } from '../../src/model/source-file.js';
import { PROJECT } from '../support/bundle.js';

const read = (text: string) => readConfig(new SourceFile('.preadmit.yaml', Buffer.from(text)));

describe('the configuration', () => {
  it('hands top-level settings down to each cluster', () => {
    const { clusters } = read(
      'ignore: [docs]\ndefaultNamespace: shop\nfluxVariables: {A: 1.10}\nclusters:\n  prod: {paths: ./apps/, ignore: [x], fluxVariables: {B: no}}\n',
    );
    expect(clusters.get('prod')).toMatchObject({
      paths: [{ value: { text: 'apps' }, at: { line: 5 } }],
      ignore: [{ text: 'docs' }, { text: 'x' }],
      defaultNamespace: 'shop',
      fluxVariables: { A: '1.10', B: 'no' },
    });
  });

  it("takes resource filters in Kyverno's own form", () => {
    const { resourceFilters } = read(
      'resourceFilters:\n  - "[Event,*,*] [*, kube-system]"\n  - [Pod, ops, debug]\n',
    ).shared;
    expect(resourceFilters.map(({ kind, namespace, name }) => [kind, namespace, name].join())).toEqual([
      'Event,*,*',
      '*,kube-system,*',
      'Pod,ops,debug',
    ]);
  });

  it.each([
    ['clusters:\n  prod:\n    pahts: [a]\n', 3, /Did you mean "paths"/],
    ['clusters:\n  prod: {policies: [a]}\n', 2, /has no "paths"/],
    ['clusters: [prod]\n', 1, /must be a map/],
    ['\nallowRemote: [example.com]\n', 2, /--allow-remote/],
    ['policies:\n  - ../elsewhere\n', 2, /outside the repository/],
    ['values: /etc/values.yaml\n', 1, /outside the repository/],
    ['ignore: [a]\nignore: [b]\n', 2, /given twice/],
    ['ignore: ["{a"]\n', 1, /malformed/],
    ['paths: [{a: b}]\n', 1, /takes text/],
  ])('refuses %j at its line', (text, line, message) => {
    expect(() => read(text)).toThrow(
      expect.objectContaining({
        message: expect.stringMatching(message),
        diagnostic: expect.objectContaining({ location: { file: '.preadmit.yaml', line } }),
      }),
    );
  });

  it('has the same keys as its JSON Schema and its page', () => {
    const { properties } = JSON.parse(readFileSync(join(PROJECT, 'preadmit.schema.json'), 'utf8'));
    expect(Object.keys(properties)).toEqual(['$schema', 'clusters', ...CLUSTER_KEYS]);
    expect(Object.keys(properties.clusters.additionalProperties.properties)).toEqual(CLUSTER_KEYS);
    const page = readFileSync(join(PROJECT, 'docs/configuration.md'), 'utf8');
    expect(CLUSTER_KEYS.filter((key) => !page.includes(`| \`${key}\` |`))).toEqual([]);
  });
});
