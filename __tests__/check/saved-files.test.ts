import { describe, expect, it } from 'vitest';
import { diagnosticsIn, failuresIn, kustomization, PINNED, pod, policy, scan } from '../support/check.js';

const FILES = {
  ...PINNED,
  '.preadmit.yaml': 'clusters:\n  prod:\n    paths: [café apps]\n    policies: [policies]\n',
  'café apps/shop/kustomization.yaml': kustomization({ resources: ['my pod.YAML'], namePrefix: 'eu-' }),
  'café apps/shop/my pod.YAML': pod('shop', 'shop:latest'),
  'café apps/job.yml': pod('job', 'job:latest'),
};

const SAVED_AS: Record<string, (text: string) => string | Buffer> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'a BOM': (text) => `\uFEFF${text}`,
  'UTF-16LE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le'),
  'no last newline': (text) => text.trimEnd(),
  'trailing blanks': (text) => text.replaceAll('\n', ' \t\n'),
  'empty documents after': (text) => `${text}---\n# nothing\n---\n`,
};

describe('manifests, kustomizations, policies and the configuration', () => {
  it.each(Object.entries(SAVED_AS))('give the same report when saved with %s', async (_, save) => {
    const report = await scan(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, save(text)])));
    expect(failuresIn(report)).toEqual([
      'new blocking prod/job café apps/job.yml:9',
      'new blocking prod/eu-shop café apps/shop/my pod.YAML:9',
    ]);
    expect(report.diagnostics).toEqual([]);
  });

  it('name the encoding when it is none of Unicode', async () => {
    const report = await scan({ ...PINNED, 'a.yaml': Buffer.from(`${pod('a', 'x:1')}# café\n`, 'latin1') });
    expect(diagnosticsIn(report)).toEqual(['new blocking invalid-yaml a.yaml:10']);
    expect(report.diagnostics[0]?.message).toMatch(/Save it as UTF-8/);
  });

  it('treat __proto__ and constructor as ordinary keys', async () => {
    const labels = '  labels: {__proto__: a, constructor: b}\n';
    const rule = {
      mutate: {
        patchStrategicMerge: {
          metadata: {
            annotations: {
              seen: '{{ request.object.metadata.labels.__proto__ }}{{ request.object.metadata.labels.constructor }}',
            },
          },
        },
      },
    };
    const report = await scan({
      'p.yaml': policy('p', rule),
      'a.yaml': pod('a', 'x:1').replace('spec:', `${labels}spec:`),
    });
    expect(report.results[0]?.patch).toEqual([{ op: 'add', path: '/metadata/annotations', value: { seen: 'ab' } }]);
  });
});
