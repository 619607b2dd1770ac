import { describe, expect, it } from 'vitest';
import {
  checkChange,
  diagnosticsIn,
  failuresIn,
  kustomization,
  PINNED,
  pinned,
  pod,
  policy,
  rootsIn,
  scan,
  yaml,
} from '../support/check.js';

const VIOLATOR = pod('a', 'web:latest');
const OTHER = { 'policies/other.yaml': policy('other', { validate: { pattern: { kind: '?*' } } }, ['Service']) };
const flux = (path: string, spec: object = {}) =>
  yaml({
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: { name: 'apps', namespace: 'flux-system' },
    spec: { sourceRef: { kind: 'GitRepository', name: 'flux-system' }, path, ...spec },
  });

describe('a broken policy', () => {
  it('is an error, not a template, when a variable lacks its quotes', async () => {
    const report = await scan({
      ...OTHER,
      'policies/p.yaml': pinned().replace('Pin it.', '{{ request.object.kind }}'),
    });
    expect(diagnosticsIn(report)).toEqual(['new blocking invalid-yaml policies/p.yaml:15']);
  });

  it('still judges when all that is wrong is an old stray field', async () => {
    const report = await checkChange({ 'p.yaml': pinned().replace('message:', 'descripton:') }, { 'a.yaml': VIOLATOR });
    expect(failuresIn(report)).toEqual(['new blocking prod/a a.yaml:9']);
  });

  it('leaves what it may match unevaluated, and blocks once it is edited', async () => {
    const broken = pinned().replace('Enforce', 'Enforced');
    const report = await checkChange({ ...OTHER, 'p.yaml': broken }, { 'a.yaml': VIOLATOR });
    expect(report).toMatchObject({ conclusion: 'pass', results: [{ policy: 'pinned', outcome: 'unevaluated' }] });
    const edited = await checkChange({ ...OTHER, 'p.yaml': broken }, { 'p.yaml': broken.replace('Pin it.', 'Pin.') });
    expect(edited.diagnostics).toMatchObject([{ change: 'existing', blocking: true }]);
  });

  it('is the fault of the change that deletes it from under its kustomization', async () => {
    const base = { ...PINNED, 'policies/kustomization.yaml': kustomization({ resources: ['pinned.yaml'] }) };
    expect(diagnosticsIn(await checkChange(base, { 'policies/pinned.yaml': null }))).toEqual([
      'new blocking render-failed policies/kustomization.yaml:2',
    ]);
  });
});

describe('policies', () => {
  it('of the base bind even when the change removes their folder', async () => {
    const report = await checkChange(
      PINNED,
      { policies: null, 'a.yaml': VIOLATOR },
      { policies: ['policies'], policiesFrom: 'base' },
    );
    expect(failuresIn(report)).toEqual(['new blocking prod/a a.yaml:9']);
  });

  it('that were not fetched are named on every change', async () => {
    const base = {
      ...PINNED,
      'policies/kustomization.yaml': kustomization({ resources: ['pinned.yaml', 'https://git.example.invalid/a//b'] }),
    };
    expect(diagnosticsIn(await checkChange(base, { 'a.yaml': pod('a', 'x:1') }))).toEqual([
      'existing not-rendered policies/kustomization.yaml:3',
    ]);
  });

  it('judge again when data that lies with them changes', async () => {
    const allowed = (image: string) => ({
      'policies/allowed.yaml': yaml({
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'c', namespace: 'ops' },
        data: { image },
      }),
    });
    const rule = {
      context: [{ name: 'c', configMap: { name: 'c', namespace: 'ops' } }],
      validate: { pattern: { spec: { containers: [{ image: '{{ c.data.image }}' }] } } },
    };
    const base = {
      ...allowed('*'),
      'policies/p.yaml': policy('p', rule),
      '.preadmit.yaml': 'paths: [apps]\npolicies: [policies]\n',
      'apps/a.yaml': VIOLATOR,
    };
    const report = await checkChange(base, allowed('api:*'));
    expect([...failuresIn(report), ...diagnosticsIn(report)]).toEqual(['new prod/a apps/a.yaml:9']);
  });

  it('judge exceptions when they name that kind', async () => {
    const guard = policy(
      'guard',
      { validate: { failureAction: 'Enforce', pattern: { metadata: { labels: { ticket: '?*' } } } } },
      ['PolicyException'],
    );
    const spec = {
      exceptions: [{ policyName: 'pinned', ruleNames: ['rule'] }],
      match: { any: [{ resources: { kinds: ['Pod'] } }] },
    };
    const exception = yaml({
      apiVersion: 'kyverno.io/v2',
      kind: 'PolicyException',
      metadata: { name: 'e', namespace: 'ops' },
      spec,
    });
    const report = await checkChange({ ...PINNED, 'policies/guard.yaml': guard }, { 'policies/e.yaml': exception });
    expect([...rootsIn(report), ...failuresIn(report)]).toEqual([
      'policies/e.yaml',
      'new blocking ops/e policies/e.yaml:3',
    ]);
  });

  it('must be where a cluster says they are', async () => {
    const config = yaml({
      clusters: { a: { paths: ['apps'], policies: ['policies'] }, b: { paths: ['apps'], policies: ['apps'] } },
    });
    await expect(scan({ ...PINNED, '.preadmit.yaml': config, 'apps/a.yaml': VIOLATOR })).rejects.toThrow(
      'no policies in apps',
    );
  });
});

describe('a root', () => {
  const APP = {
    ...PINNED,
    'app/kustomization.yaml': kustomization({ resources: ['a.yaml'] }),
    'app/a.yaml': pod('a', 'web:1'),
  };

  it('stays checked when the change has Flux deploy it elsewhere', async () => {
    const report = await checkChange(APP, {
      'app/a.yaml': VIOLATOR,
      'clusters/lab/apps.yaml': flux('./app', { targetNamespace: 'lab' }),
    });
    expect(failuresIn(report)).toContain('new blocking prod/a app/a.yaml:9');
  });

  it('keeps its old failures when Flux takes it up or lets it go', async () => {
    const [old, cluster] = [{ ...APP, 'app/a.yaml': VIOLATOR }, { 'clusters/prod/apps.yaml': flux('./app') }];
    expect(failuresIn(await checkChange(old, cluster))).toEqual(['existing prod/a app/a.yaml:9']);
    const released = await checkChange({ ...old, ...cluster }, { 'clusters/prod/apps.yaml': null });
    expect(released.results).toMatchObject([{ cluster: 'prod', change: 'fixed', resourceChange: 'removed' }]);
  });

  it('is not deleted because the file that deploys it broke', async () => {
    const base = { ...APP, 'app/a.yaml': VIOLATOR, 'clusters/prod/apps.yaml': flux('./app') };
    const report = await checkChange(base, { 'clusters/prod/apps.yaml': `${flux('./app')}\tbroken: true\n` });
    expect(report).toMatchObject({ results: [], diagnostics: [{ code: 'invalid-yaml', blocking: true }] });
  });

  it('stays checked when only an ignored kustomization includes it', async () => {
    const report = await scan({
      ...APP,
      '.preadmit.yaml': 'ignore: [e2e]\n',
      'e2e/kustomization.yaml': kustomization({ resources: ['../app'] }),
    });
    expect(rootsIn(report)).toEqual(['app']);
  });

  it.each(['../my app', '"../\\x6dy app"', '../other/../my app'])('is reached through the entry %s', async (entry) => {
    const base = {
      ...PINNED,
      'my app/kustomization.yaml': APP['app/kustomization.yaml'],
      'my app/a.yaml': pod('a', 'web:1'),
      'prod/kustomization.yaml': `resources:\n  - ${entry}\n`,
    };
    expect(rootsIn(await checkChange(base, { 'my app/a.yaml': VIOLATOR }))).toEqual(['prod']);
  });

  it.each(['../app/', './../app', '"../\\x61pp"', '../app/../app', '[../app]'])(
    'is reached through the plain name in %s',
    async (entry) => {
      const resources = entry.startsWith('[') ? entry : `\n  - ${entry}`;
      expect(
        rootsIn(
          await checkChange(
            { ...APP, 'prod/kustomization.yaml': `resources: ${resources}\n` },
            { 'app/a.yaml': VIOLATOR },
          ),
        ),
      ).toEqual(['prod']);
    },
  );

  it('that is a whole workload is no patch, whatever its name', async () => {
    expect(failuresIn(await scan({ ...APP, 'app/patch-day.yaml': VIOLATOR }))).toEqual([
      'new blocking prod/a app/patch-day.yaml:9',
    ]);
  });
});

it('reports a cycle of components that nothing includes', async () => {
  const component = (other: string) => kustomization({ kind: 'Component', components: [other] });
  const report = await checkChange(PINNED, {
    'a/kustomization.yaml': component('../b'),
    'b/kustomization.yaml': component('../a'),
  });
  expect(report.diagnostics).toMatchObject([{ code: 'render-failed', message: expect.stringContaining('cycle') }]);
});

it('judges the items of a typed list, and refuses a misspelt kind', async () => {
  const list = yaml({
    apiVersion: 'v1',
    kind: 'PodList',
    items: [{ metadata: { name: 'a' }, spec: { containers: [{ name: 'a', image: 'x:latest' }] } }],
  });
  const report = await scan({ ...PINNED, 'list.yaml': list, 'slip.yaml': VIOLATOR.replace('Pod', 'pod') });
  expect([...failuresIn(report), ...diagnosticsIn(report)]).toEqual([
    'new blocking default/a list.yaml:9',
    'new blocking schema-invalid slip.yaml:2',
  ]);
});

it('takes for fixtures what a test names beside its policy', async () => {
  const test = yaml({
    apiVersion: 'cli.kyverno.io/v1alpha1',
    kind: 'Test',
    policies: ['../pinned.yaml'],
    resources: ['../bad.yaml', '../cases', '../../real.yaml'],
  });
  const report = await scan({
    ...PINNED,
    'policies/tests/kyverno-test.yaml': test,
    'policies/bad.yaml': VIOLATOR,
    'policies/cases/a.yaml': VIOLATOR,
    'real.yaml': VIOLATOR,
  });
  expect(rootsIn(report)).toEqual(['real.yaml']);
});
