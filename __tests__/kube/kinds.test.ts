import { expect, it } from 'vitest';
import { guessKind, kindsOfCrd, knownKind, knownKindServedAt } from '../../src/kube/kinds.js';

it.each([
  ['v1', 'Endpoints', 'endpoints', true],
  ['v1', 'Namespace', 'namespaces', false],
  ['networking.k8s.io/v1', 'Ingress', 'ingresses', true],
  ['batch/v1beta1', 'CronJob', 'cronjobs', true],
  ['extensions/v1beta1', 'PodSecurityPolicy', 'podsecuritypolicies', false],
  ['cert-manager.io/v1', 'ClusterIssuer', 'clusterissuers', false],
  ['gateway.networking.k8s.io/v1', 'Gateway', 'gateways', true],
  ['monitoring.coreos.com/v1', 'Prometheus', 'prometheuses', true],
  ['argoproj.io/v1alpha1', 'EventBus', 'eventbus', true],
])('knows %s %s by its kind and by its plural', (apiVersion, kind, resource, namespaced) => {
  const expected = { kind, resource, namespaced, version: apiVersion.split('/').at(-1) };
  expect(knownKind(apiVersion, kind)).toMatchObject(expected);
  expect(knownKindServedAt(apiVersion, resource)).toMatchObject(expected);
});

it.each([
  ['example.com/v1', 'Deployment'],
  ['v1', 'constructor'],
  ['__proto__/v1', 'Pod'],
])('does not know %s %s', (apiVersion, kind) => {
  expect(knownKind(apiVersion, kind)).toBeUndefined();
});

it.each([
  ['Widget', 'widgets'],
  ['Proxy', 'proxies'],
  ['Relay', 'relays'],
  ['ComputeClass', 'computeclasses'],
  ['Sandbox', 'sandboxes'],
  ['Settings', 'settings'],
])('guesses the plural of %s', (kind, resource) => {
  expect(guessKind('a.io/v2', kind, true)).toEqual({ group: 'a.io', version: 'v2', kind, resource, namespaced: true });
});

it('reads every version of a CRD, and nothing from one without names', () => {
  const spec = { group: 'a.io', scope: 'Cluster', names: { kind: 'Mouse', plural: 'mice' } };
  const kind = { group: 'a.io', kind: 'Mouse', resource: 'mice', namespaced: false };
  expect(kindsOfCrd({ spec: { ...spec, version: 'v1', versions: [{ name: 'v1' }, { name: 'v2' }] } })).toEqual([
    { ...kind, version: 'v1' },
    { ...kind, version: 'v2' },
  ]);
  expect(kindsOfCrd({ spec: { group: 'a.io', version: 'v1' } })).toEqual([]);
});
