import { expect, test } from 'vitest';
import { strategicMerge } from '../../../src/kube/patch/strategic-merge.js';
import { nodeAt } from '../../../src/model/node.js';
import { parse } from '../../support/kustomize.js';

// The rules of the merge itself are in render/kustomize/cases/merge-patches.txt, with kustomize's output.

const POD = parse('{apiVersion: v1, kind: Pod, spec: {containers: [{name: a, image: i}, {name: b}], hostname: h}}');

test('what a patch does not change is shared', () => {
  const merged = strategicMerge(POD, parse('spec: {containers: [{name: a, image: j}]}'));
  expect(merged.value.spec).toEqual({ containers: [{ name: 'a', image: 'j' }, { name: 'b' }], hostname: 'h' });
  expect(nodeAt(merged, 'spec', 'containers', 1)).toBe(nodeAt(POD, 'spec', 'containers', 1));
  expect(strategicMerge(POD, parse('spec: {containers: [{name: a}]}'))).toBe(POD);
});

test('a patch can delete its target', () => {
  expect(strategicMerge(POD, parse('$patch: delete'))).toBeUndefined();
});

test('strings read from JSON count as quoted', () => {
  const hostname = (stringsAreQuoted: boolean) =>
    nodeAt(strategicMerge(POD, parse('spec: {hostname: 5}'), { stringsAreQuoted }), 'spec', 'hostname').value;
  expect([hostname(false), hostname(true)]).toEqual([5, '5']);
});

test('a clash of types is at its line in the patch', () => {
  expect(() => strategicMerge(POD, parse('spec:\n  containers: none', 'patch.yaml'))).toThrow(
    expect.objectContaining({
      message: expect.stringContaining('spec.containers is a scalar'),
      origin: { file: 'patch.yaml', line: 2 },
    }),
  );
});
