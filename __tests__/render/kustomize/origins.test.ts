import { expect, test } from 'vitest';
import type { FieldPath } from '../../../src/model/json.js';
import { nodeAt } from '../../../src/model/node.js';
import { placeOf, problems, render } from '../../support/kustomize.js';

const BASE = {
  'base/kustomization.yaml': 'resources:\n- web.yaml\n',
  'base/web.yaml': `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  template:
    spec:
      containers:
      - name: web
        image: shop:1
        envFrom:
        - configMapRef: {name: settings}
`,
};
const CONTAINER = ['spec', 'template', 'spec', 'containers', 0];
const OVERLAY = 'app/kustomization.yaml';

/** `settings` starts on line 2 of the overlay. */
function overlay(settings: string, files = {}) {
  const rendered = render({ ...BASE, [OVERLAY]: `resources: [../base]\n${settings}\n`, ...files });
  expect(problems(rendered)).toBe('');
  const resource = (kind: string) => rendered.resources.find(({ node }) => node.value.kind === kind);
  const places = (kind: string, path: FieldPath) => {
    const { origin } = nodeAt(resource(kind).node, ...path);
    return [origin, ...(origin.via ?? [])].map(placeOf);
  };
  return { resource, places, at: (...path: FieldPath) => places('Deployment', path) };
}

test('settings are located at their own lines', () => {
  const { at } = overlay(
    'namespace: q\nreplicas:\n- name: web\n  count: 2\nlabels:\n- pairs:\n    a: b\ncommonAnnotations:\n  c: d',
  );
  expect(at('metadata', 'namespace')).toEqual([`${OVERLAY}:2`]);
  expect(at('spec', 'replicas')).toEqual([`${OVERLAY}:5`]);
  expect(at('metadata', 'labels', 'a')).toEqual([`${OVERLAY}:8`]);
  expect(at('metadata', 'annotations', 'c')).toEqual([`${OVERLAY}:10`]);
});

test('an image is located at its tag, with the line of the rest', () => {
  expect(overlay('images:\n- name: shop\n  newTag: v2').at(...CONTAINER, 'image')).toEqual([
    `${OVERLAY}:4`,
    'base/web.yaml:10',
  ]);
  expect(overlay('images:\n- name: shop\n  newName: mall\n  newTag: v2').at(...CONTAINER, 'image')).toEqual([
    `${OVERLAY}:5`,
    `${OVERLAY}:4`,
  ]);
});

test('a merge patch owns only the values that it sets', () => {
  const { at } = overlay('patches: [{path: p.yaml}]', {
    'app/p.yaml': BASE['base/web.yaml'].replace('shop:1', 'shop:2'),
  });
  expect(at(...CONTAINER, 'image')).toEqual(['app/p.yaml:10']);
  expect(at(...CONTAINER, 'name')).toEqual(['base/web.yaml:9']);
  expect(at(...CONTAINER)).toEqual(['base/web.yaml:9']);
  expect(at('spec')).toEqual(['base/web.yaml:5']);
  expect([at('kind'), at('metadata', 'name')]).toEqual([['base/web.yaml:2'], ['base/web.yaml:4']]);
});

test('an inline patch has the lines of its kustomization', () => {
  const { at } = overlay(
    'patches:\n- target: {name: web}\n  patch: |\n    - op: add\n      path: /spec/paused\n      value: true',
  );
  expect(at('spec', 'paused')).toEqual([`${OVERLAY}:7`]);
  expect(at(...CONTAINER, 'image')).toEqual(['base/web.yaml:10']);
});

test('generated data is located at its literal, env line or file', () => {
  const settings = 'configMapGenerator:\n- name: settings\n  literals:\n  - A=1\n  envs: [e.env]\n  files: [f.txt]';
  const { places, resource, at } = overlay(settings, { 'app/e.env': '# note\nB=2\n', 'app/f.txt': 'x' });
  expect(places('ConfigMap', ['data', 'A'])).toEqual([`${OVERLAY}:5`]);
  expect(places('ConfigMap', ['data', 'B'])).toEqual(['app/e.env:2', `${OVERLAY}:6`]);
  expect(places('ConfigMap', ['data', 'f.txt'])).toEqual(['app/f.txt:1', `${OVERLAY}:7`]);
  expect(at(...CONTAINER, 'envFrom', 0, 'configMapRef', 'name')).toEqual(['base/web.yaml:12', `${OVERLAY}:3`]);
  expect([resource('ConfigMap').unhashedName, resource('Deployment').unhashedName]).toEqual(['settings', undefined]);
});

test('a replaced value is located at its source, with the replacement', () => {
  const settings = `replacements:
- source: {kind: Deployment, fieldPath: spec.template.spec.containers.0.image}
  targets:
  - select: {kind: Deployment}
    options: {create: true}
    fieldPaths: [metadata.annotations.image]`;
  expect(overlay(settings).at('metadata', 'annotations', 'image')).toEqual(['base/web.yaml:10', `${OVERLAY}:7`]);
});

test('the chain names each entry that brought a resource in, innermost first', () => {
  const rendered = render({
    ...BASE,
    'extra/kustomization.yaml': 'kind: Component\nresources: [../base]\n',
    [OVERLAY]: 'namePrefix: a-\n\ncomponents: [../extra]\n',
  });
  expect(rendered.resources[0].chain.map(placeOf)).toEqual([
    'base/kustomization.yaml:2',
    'extra/kustomization.yaml:2',
    `${OVERLAY}:3`,
  ]);
  expect(placeOf(rendered.resources[0].node.origin)).toBe('base/web.yaml:1');
});

test('an ambiguous reference is at the name, with each candidate', () => {
  const twin = (name: string) => ({
    [`${name}/kustomization.yaml`]: `namespace: ${name}\nconfigMapGenerator: [{name: settings, literals: [A=${name}]}]\n`,
  });
  const role =
    'apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: r}\nrules: [{resourceNames: [settings]}]';
  const [diagnostic] = render({
    ...twin('a'),
    ...twin('b'),
    [OVERLAY]: 'resources: [../b, ../a, role.yaml]',
    'app/role.yaml': role,
  }).diagnostics;
  expect([diagnostic.code, placeOf(diagnostic.location)]).toEqual(['ambiguous-reference', 'app/role.yaml:4']);
  expect(diagnostic.related.map(placeOf)).toEqual(['a/kustomization.yaml:2', 'b/kustomization.yaml:2']);
});

test('a name is located at its last affix, with the lines of the rest', () => {
  expect(overlay('namePrefix: a-\nnameSuffix: -z').at('metadata', 'name')).toEqual([
    `${OVERLAY}:3`,
    `${OVERLAY}:2`,
    'base/web.yaml:4',
  ]);
});

test('each of 20,000 annotations that is turned into text keeps its line', () => {
  const annotations = Array.from({ length: 20_000 }, (_, index) => `    k${index}: ${index}\n`).join('');
  const { resources } = render({
    'kustomization.yaml': 'resources: [map.yaml]\n',
    'map.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n  annotations:\n${annotations}`,
  });
  const last = nodeAt(resources[0].node, 'metadata', 'annotations', 'k19999');
  expect([last.value, placeOf(last.origin)]).toEqual(['19999', 'map.yaml:20005']);
});
