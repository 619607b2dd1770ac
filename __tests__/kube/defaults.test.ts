import { describe, expect, it } from 'vitest';
import { withApiDefaults, withCrdDefaults } from '../../src/kube/defaults/index.js';
import { valueAt } from '../../src/model/json.js';
import { edited, OBJECTS, sample, WIDGET, WIDGET_CRD } from './fixtures/samples.js';

// The expected values are those of a real API server, with which __tests__/peers compares every field.

const at = (object, path: string) =>
  valueAt(object, ...path.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step)));
const podWith = (container) => ({ apiVersion: 'v1', kind: 'Pod', spec: { containers: [{ name: 'a', ...container }] } });
const PULL_POLICY = 'spec.containers.0.imagePullPolicy';

describe('withApiDefaults', () => {
  it.each([
    ['Pod', 'everything', 'spec.dnsPolicy', 'ClusterFirst'],
    ['Pod', 'everything', 'spec.serviceAccountName', 'runner'],
    ['Pod', 'everything', 'spec.hostPID', undefined],
    ['Pod', 'everything', 'spec.tolerations', undefined],
    ['Pod', 'everything', 'spec.affinity', undefined],
    ['Pod', 'everything', 'metadata.labels', { empty: '' }],
    ['Pod', 'everything', 'spec.containers.0.securityContext.privileged', false],
    ['Pod', 'everything', 'spec.containers.0.resources.limits', { cpu: '1', memory: '1536Mi' }],
    ['Pod', 'everything', 'spec.containers.0.resources.requests', { cpu: '250m', memory: '1536Mi' }],
    ['Pod', 'everything', 'spec.containers.0.livenessProbe.timeoutSeconds', 1],
    ['Pod', 'everything', 'spec.containers.1.resources', {}],
    ['Pod', 'everything', 'spec.volumes.0.emptyDir', {}],
    ['Pod', 'everything', 'spec.volumes.5.configMap.defaultMode', 0],
    ['Pod', 'on-the-host', 'spec.containers.0.ports.0', { containerPort: 80, hostPort: 80, protocol: 'TCP' }],
    ['Pod', 'on-the-host', 'spec.serviceAccount', 'new'],
    ['Deployment', 'plain', 'spec.strategy.rollingUpdate', { maxSurge: '25%', maxUnavailable: '25%' }],
    ['Deployment', 'plain', 'spec.template.spec.containers.0.resources.requests', undefined],
    ['Deployment', 'recreated', 'spec.replicas', 0],
    ['Deployment', 'recreated', 'spec.strategy', { type: 'Recreate' }],
    ['StatefulSet', 'plain', 'spec.updateStrategy', { type: 'RollingUpdate', rollingUpdate: { partition: 0 } }],
    ['ReplicationController', 'plain', 'spec.selector', { app: 'a' }],
    ['Job', 'plain', 'metadata.labels', { app: 'a' }],
    ['Job', 'plain', 'spec.backoffLimit', 6],
    ['CronJob', 'plain', 'spec.jobTemplate.spec.backoffLimit', undefined],
    ['Service', 'plain', 'spec.ports.2', { name: 'c', port: 82, targetPort: 82, protocol: 'TCP' }],
    ['Service', 'balanced', 'spec.sessionAffinityConfig.clientIP.timeoutSeconds', 10800],
    ['Service', 'external-address', 'spec.externalTrafficPolicy', 'Cluster'],
    ['NetworkPolicy', 'both-ways', 'spec.policyTypes', ['Ingress', 'Egress']],
    ['Namespace', 'team', 'metadata.labels', { 'kubernetes.io/metadata.name': 'team', owner: 'a' }],
    ['Secret', 'plain', 'data', { kept: 'YQ==', replaced: 'cMOkc3N3b3Jk' }],
    ['Secret', 'plain', 'stringData', undefined],
    ['PersistentVolumeClaim', 'plain', 'spec.storageClassName', ''],
    ['ConfigMap', 'plain', 'data.__proto__', 'a'],
  ])('gives the %s %s its %s', (kind, name, path, expected) => {
    expect(at(withApiDefaults(sample(kind, name)), path)).toEqual(expected);
  });

  it.each([
    ['app', 'Always'],
    ['app:latest', 'Always'],
    ['registry.example:5000/app', 'Always'],
    ['app:1', 'IfNotPresent'],
    ['app@sha256:00', 'IfNotPresent'],
    ['APP_IMAGE', 'IfNotPresent'],
  ])('pulls %s %s', (image, policy) => {
    expect(at(withApiDefaults(podWith({ image })), PULL_POLICY)).toBe(policy);
  });

  it('keeps a defaulted pull policy on an update, and not one that was stated', () => {
    const latest = podWith({ image: 'app:latest' });
    const after = (old) => at(withApiDefaults(latest, withApiDefaults(podWith(old))), PULL_POLICY);
    expect(after({ image: 'app:1' })).toBe('IfNotPresent');
    expect(after({ image: 'app:1', imagePullPolicy: 'Never' })).toBe('Always');
    expect(after({ image: 'app:1', name: 'other' })).toBe('Always');
  });

  it('leaves its input alone, and has nothing to add the second time', () => {
    for (const object of OBJECTS) {
      const before = JSON.stringify(object);
      const copy = JSON.parse(JSON.stringify(withApiDefaults(object)));
      expect(JSON.stringify(object)).toBe(before);
      expect(withApiDefaults(copy)).toBe(copy);
    }
  });

  it('shares what it does not change', () => {
    const deployment = sample('Deployment');
    expect(at(withApiDefaults(deployment), 'spec.selector')).toBe(deployment.spec.selector);
    expect(withApiDefaults(WIDGET)).toBe(WIDGET);
  });

  it.each([['text'], [7], [true], [['item']]])('leaves %j where a map belongs', (wrong) => {
    for (const path of [['spec'], ['spec', 'containers', 0], ['spec', 'containers', 0, 'resources', 'limits']]) {
      const pod = edited(sample('Pod', 'everything'), path, wrong);
      expect(valueAt(withApiDefaults(pod, pod), ...path)).toEqual(wrong);
    }
  });

  it('keeps unknown fields, and an empty map where a list belongs', () => {
    expect(at(withApiDefaults(podWith({ env: {}, novel: null })), 'spec.containers.0')).toMatchObject({
      env: {},
      novel: null,
    });
  });
});

describe('withCrdDefaults', () => {
  it('fills defaults at any depth, and drops the nulls that are not allowed', () => {
    const { title, ...kept } = WIDGET.spec;
    const parts = [{ shiny: true }, { shiny: false }];
    expect(withCrdDefaults(WIDGET, WIDGET_CRD).spec).toEqual({ ...kept, size: 3, retry: { times: 2 }, parts });
  });

  it('leaves a version that the CRD does not have', () => {
    const other = { ...WIDGET, apiVersion: 'example.com/v2' };
    expect(withCrdDefaults(other, WIDGET_CRD)).toBe(other);
  });

  it('bounds defaults that multiply', () => {
    let schema = { type: 'object' };
    for (let depth = 0; depth < 12; depth++)
      schema = { type: 'object', properties: { a: { type: 'array', default: Array(10).fill({}), items: schema } } };
    const crd = { spec: { versions: [{ name: 'v1', schema: { openAPIV3Schema: schema } }] } };
    expect(JSON.stringify(withCrdDefaults({ apiVersion: 'a.io/v1' }, crd)).length).toBeLessThan(10_000_000);
  });
});
