import { describe, expect, it } from 'vitest';
import { checkChange, failuresIn, kustomization, PINNED, pod, policy, scan, yaml } from '../support/check.js';

const VIOLATOR = pod('a', 'web:latest');
const labelled = (text: string, labels: string) => text.replace('spec:', `  labels: ${labels}\nspec:`);
const changes = async (...args: Parameters<typeof checkChange>) =>
  (await checkChange(...args)).results.filter(({ outcome }) => outcome === 'failed').map(({ change }) => change);
const on = (operation: string) => ({ match: { any: [{ resources: { kinds: ['Pod'], operations: [operation] } }] } });

function celPolicy(expression: string) {
  const resourceRules = [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] }];
  const spec = { validationActions: ['Deny'], matchConstraints: { resourceRules }, validations: [{ expression }] };
  return {
    'cel.yaml': yaml({
      apiVersion: 'policies.kyverno.io/v1',
      kind: 'ValidatingPolicy',
      metadata: { name: 'cel' },
      spec,
    }),
  };
}

describe('an old failure stays old', () => {
  it('when a kustomization is put around its file', async () => {
    const report = await checkChange(
      { ...PINNED, 'app/a.yaml': VIOLATOR },
      { 'app/kustomization.yaml': kustomization({ resources: ['a.yaml'] }) },
    );
    expect(failuresIn(report)).toEqual(['existing prod/a app/a.yaml:9']);
  });

  it('when its missing field gains a parent', async () => {
    const base = {
      ...celPolicy('has(object.metadata.labels) && has(object.metadata.labels.team)'),
      'a.yaml': VIOLATOR,
    };
    expect(await changes(base, { 'a.yaml': labelled(VIOLATOR, '{other: x}') })).toEqual(['existing']);
  });

  it('when something unrelated changes in the list that lacks an item', async () => {
    const base = { ...celPolicy("object.spec.containers.exists(c, c.name == 'proxy')"), 'a.yaml': VIOLATOR };
    expect(await changes(base, { 'a.yaml': pod('a', 'web:2') })).toEqual(['existing']);
  });

  it('when its expression is reworded', async () => {
    const worded = (name: string) =>
      celPolicy(`object.spec.containers.all(${name}, !${name}.image.endsWith(':latest'))`);
    expect(await changes({ ...worded('c'), 'a.yaml': VIOLATOR }, worded('container'))).toEqual(['existing']);
  });

  it('when only an UPDATE shows it', async () => {
    const rule = {
      ...on('UPDATE'),
      validate: { failureAction: 'Enforce', pattern: { spec: { containers: [{ image: '!*:latest' }] } } },
    };
    expect(
      await changes({ 'p.yaml': policy('p', rule), 'a.yaml': VIOLATOR }, { 'a.yaml': labelled(VIOLATOR, '{a: b}') }),
    ).toEqual(['existing']);
  });

  it('when it leaves a root that also stops rendering in full', async () => {
    const base = {
      ...PINNED,
      'app/a.yaml': VIOLATOR,
      'app/kustomization.yaml': kustomization({ resources: ['a.yaml'] }),
    };
    const head = {
      'app/a.yaml': null,
      'app/kustomization.yaml': kustomization({ resources: ['https://git.example.invalid/a//b'] }),
      'a.yaml': VIOLATOR,
    };
    expect(await changes(base, head)).toEqual(['existing']);
  });
});

describe('no failure is made up', () => {
  it('by a mutation that appends on every request', async () => {
    const files = {
      'add.yaml': policy('add', {
        mutate: { patchesJson6902: '- {op: add, path: /spec/containers/-, value: {name: proxy, image: "proxy:1"}}' },
      }),
      'count.yaml': policy('count', {
        validate: {
          deny: {
            conditions: {
              all: [{ key: '{{ length(request.object.spec.containers) }}', operator: 'GreaterThan', value: 2 }],
            },
          },
        },
      }),
      'a.yaml': VIOLATOR,
    };
    expect(await changes(files, { 'a.yaml': labelled(VIOLATOR, '{a: b}') })).toEqual([]);
  });

  it('by a resource that finds itself in the cluster as it is created', async () => {
    const report = await scan({
      ...celPolicy("size(resource.List('v1', 'pods', 'prod').items) == 0"),
      'a.yaml': VIOLATOR,
    });
    expect(failuresIn(report)).toEqual([]);
  });
});

it('sees the labels that policies give a namespace', async () => {
  const match = { any: [{ resources: { kinds: ['Pod'], namespaceSelector: { matchLabels: { tier: 'high' } } } }] };
  const report = await scan({
    'label.yaml': policy('label', { mutate: { patchStrategicMerge: { metadata: { labels: { tier: 'high' } } } } }, [
      'Namespace',
    ]),
    'deny.yaml': policy('deny', { match, validate: { deny: {} } }),
    'ns.yaml': yaml({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'prod' } }),
    'a.yaml': VIOLATOR,
  });
  expect(failuresIn(report)).toEqual(['new prod/a a.yaml:1']);
});
