import { describe, expect, it } from 'vitest';
import { runExplain } from '../../src/check/run-explain.js';
import { FORMATS, formatReport } from '../../src/report/index.js';
import { checkChange, kustomization, PINNED, pod, policy, settingsFor, yaml } from '../support/check.js';
import { createRepository } from '../support/repository.js';

const base64 = (text: string) => Buffer.from(text).toString('base64');
const secret = (word: string) =>
  yaml({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db', namespace: 'prod' }, data: { word: base64(word) } });
const LEAK = new RegExp(['tanger', 'gerine', 'kumquat', base64('tangerine'), base64('kumquat')].join('|'), 'i');

async function everythingPrinted(...args: Parameters<typeof checkChange>) {
  const report = await checkChange(...args);
  const formats = await Promise.all(FORMATS.map(async (format) => [...(await formatReport(report, format))].join('')));
  return { report, text: [JSON.stringify(report), ...formats].join('\n') };
}

describe("a Secret's values", () => {
  const plain = 'base64_decode(request.object.data.word)';

  it.each([
    plain,
    `to_upper(${plain})`,
    `truncate(${plain}, \`6\`)`,
    'request.object.data',
    'request.oldObject.data || `{}`',
  ])('are not printed by a message or a mutation that holds %s', async (expression) => {
    const files = {
      'say.yaml': policy('say', { validate: { message: `Weak: {{ ${expression} }}.`, deny: {} } }, ['Secret']),
      'copy.yaml': policy(
        'copy',
        { mutate: { patchStrategicMerge: { metadata: { annotations: { copy: `is {{ ${expression} }}` } } } } },
        ['Secret'],
      ),
    };
    const { report, text } = await everythingPrinted(
      { ...files, 's.yaml': secret('kumquat') },
      { 's.yaml': secret('tangerine') },
    );
    expect(report.results.map(({ outcome }) => outcome)).toEqual(['mutated', 'failed']);
    expect(report.results[1]?.message).toContain('Weak:');
    expect(text).not.toMatch(LEAK);
  });

  it('are shown as changed in the rendered diff', async () => {
    const { report } = await everythingPrinted(
      { ...PINNED, 's.yaml': secret('kumquat') },
      { 's.yaml': secret('tangerine') },
    );
    expect(report.renderedChanges).toMatchObject([
      { before: { data: { word: '(redacted)' } }, after: { data: { word: '(redacted, changed)' } } },
    ]);
  });

  it('are not printed when a policy on another kind reads them', async () => {
    const context = [
      {
        name: 'word',
        apiCall: { urlPath: '/api/v1/namespaces/prod/secrets/db', jmesPath: 'to_upper(base64_decode(data.word))' },
      },
    ];
    const files = {
      'read.yaml': policy('read', { context, validate: { message: 'Saw {{ word }}.', deny: {} } }),
      's.yaml': secret('tangerine'),
    };
    const { report, text } = await everythingPrinted(files, { 'a.yaml': pod('a', 'x:1') });
    expect(report.results[0]?.message).toContain('Saw (redacted)');
    expect(text).not.toMatch(LEAK);
  });

  it('are not printed when the manifests repeat them in another resource', async () => {
    const { report, text } = await everythingPrinted(PINNED, {
      'app/kustomization.yaml': kustomization({
        resources: ['a.yaml'],
        secretGenerator: [{ name: 'db', literals: ['word=tangerine'] }],
      }),
      'app/a.yaml': pod('a', 'tangerine:latest'),
    });
    expect(report.summary.failed).toBe(1);
    expect(text).not.toMatch(LEAK);
  });

  it('are not quoted by a syntax error', async () => {
    const broken = ['*tangerine', '"tangerine\\q"', 'tangerine: x', '@tangerine'].map((value, index) => [
      `${index}.yaml`,
      secret('x').replace(base64('x'), value),
    ]);
    const { report, text } = await everythingPrinted(PINNED, Object.fromEntries(broken));
    expect(report.diagnostics.map(({ code, location }) => `${code}:${location.line}`)).toEqual(
      Array(4).fill('invalid-yaml:7'),
    );
    expect(text).not.toMatch(LEAK);
  });

  it('are not explained', async () => {
    const preconditions = { all: [{ key: '{{ request.object.data.word }}', operator: 'Equals', value: 'x' }] };
    const { dir } = createRepository({
      's.yaml': secret('tangerine'),
      'p.yaml': policy('p', { preconditions, validate: { deny: {} } }, ['Secret']),
    });
    const { explanations } = await runExplain(settingsFor(dir), { kind: 'secret', name: 'db' });
    expect(explanations[0]?.fields.at(-1)).toMatchObject({ name: 'data.word', value: '(redacted)' });
    expect(JSON.stringify(explanations)).not.toMatch(LEAK);
  });
});
