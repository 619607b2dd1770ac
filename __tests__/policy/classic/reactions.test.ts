import { describe, expect, it } from 'vitest';
import { admit, objectOf, outcomesOf, podOf, policyOf } from './admit.js';

const TRIGGER = objectOf('Service', 'web', { spec: { ports: [{ name: 'http' }, { name: 'admin' }] } });
const objects = [
  objectOf('ConfigMap', 'web-a', { data: { a: '1' }, metadata: { labels: { share: 'yes' }, uid: 'abc' } }),
  objectOf('ConfigMap', 'web-b', { data: { a: '2' } }),
  objectOf('ConfigMap', 'web-c', { metadata: { namespace: 'ops' } }),
];
const react = (body: string, request = {}) =>
  admit(policyOf(`{match: {resources: {kinds: [Service]}}, ${body}}`), TRIGGER, { objects, request });
const MANAGED = { 'app.kubernetes.io/managed-by': 'kyverno' };

describe('mutating existing resources', () => {
  const patch = 'patchStrategicMerge: {data: {from: "{{ request.name }} to {{ target.metadata.name }}"}}';

  it('gives a verdict for each target, which its own preconditions may skip', () => {
    const preconditions = 'preconditions: [{key: "{{ target.data.a }}", operator: Equals, value: "1"}]';
    const target = `{apiVersion: v1, kind: ConfigMap, namespace: shop, name: "{{ request.name }}-*", ${preconditions}}`;
    expect(react(`mutate: {targets: [${target}], ${patch}}`)).toMatchObject([
      { outcome: 'mutated', target: objects[0], mutation: { after: { data: { a: '1', from: 'web to web-a' } } } },
      { outcome: 'skipped', target: objects[1] },
    ]);
  });

  it('picks targets by label', () => {
    const verdicts = react(
      `mutate: {targets: [{apiVersion: v1, kind: ConfigMap, selector: {matchLabels: {share: "yes"}}}], ${patch}}`,
    );
    expect(verdicts.map(({ target }) => target)).toEqual([objects[0]]);
  });

  it('cannot judge a named target that the repository lacks', () => {
    expect(outcomesOf(react(`mutate: {targets: [{apiVersion: v1, kind: Secret, name: token}], ${patch}}`))).toEqual([
      'unevaluated',
    ]);
  });

  it('follows a change to the policy only when asked to', () => {
    const rule = (option) => `mutate: {${option} targets: [{apiVersion: v1, kind: ConfigMap, name: web-c}], ${patch}}`;
    expect(react(rule(''), { policyUpdate: true })).toEqual([]);
    expect(outcomesOf(react(rule('mutateExistingOnPolicyUpdate: true,'), { policyUpdate: true }))).toEqual(['mutated']);
  });
});

describe('generating', () => {
  const made = 'apiVersion: v1, kind: ConfigMap, namespace: new';

  it('makes one object for each element that passes', () => {
    const preconditions = 'preconditions: {all: [{key: "{{ element.name }}", operator: NotEquals, value: http}]}';
    const entry = `{list: request.object.spec.ports, ${preconditions}, ${made}, name: "{{ element.name }}", data: {data: {at: "n{{ elementIndex }}"}}}`;
    expect(react(`generate: {foreach: [${entry}]}`)[0].generated).toEqual([
      {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'admin', namespace: 'new', labels: MANAGED },
        data: { at: 'n1' },
      },
    ]);
  });

  it('clones without what belongs to the source', () => {
    const copyNamed = (name) => ({
      ...objects[0],
      metadata: { name, namespace: 'new', labels: { share: 'yes', ...MANAGED } },
    });
    expect(react(`generate: {${made}, name: copy, clone: {namespace: shop, name: web-a}}`)[0].generated).toEqual([
      copyNamed('copy'),
    ]);
    const list = '{namespace: shop, kinds: [v1/ConfigMap], selector: {matchLabels: {share: "yes"}}}';
    expect(react(`generate: {namespace: new, cloneList: ${list}}`)[0].generated).toEqual([copyNamed('web-a')]);
  });

  it('cannot clone what the repository lacks', () => {
    expect(outcomesOf(react(`generate: {${made}, name: copy, clone: {namespace: shop, name: gone}}`))).toEqual([
      'unevaluated',
    ]);
    expect(outcomesOf(react('generate: {namespace: new, cloneList: {namespace: shop, kinds: [v1/Secret]}}'))).toEqual([
      'unevaluated',
    ]);
  });

  it('follows a change to the policy, or a DELETE, only when asked to', () => {
    const rule = (option) => `generate: {${option} ${made}, name: a, data: {}}`;
    expect(react(rule(''), { policyUpdate: true })).toEqual([]);
    expect(outcomesOf(react(rule('generateExisting: true,'), { policyUpdate: true }))).toEqual(['generated']);
    expect(react(rule(''), { operation: 'DELETE', object: null, oldObject: TRIGGER })).toEqual([]);
  });
});

it('shares with the original what a mutation leaves alone', () => {
  const pod = podOf();
  const [{ mutation }] = admit(policyOf('mutate: {patchStrategicMerge: {spec: {hostname: x}}}'), pod);
  expect(mutation.after.spec.containers).toBe(pod.spec.containers);
});
