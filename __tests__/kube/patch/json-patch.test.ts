import { expect, test } from 'vitest';
import { applyJsonPatch } from '../../../src/kube/patch/json-patch.js';
import { PatchError } from '../../../src/kube/patch/patch-error.js';
import { nodeAt } from '../../../src/model/node.js';
import { parse, placeOf } from '../../support/kustomize.js';

const FAILS = 'fails';
const SAME = { l: [1, 2] };

function outcome(operation: string, dialect) {
  try {
    return applyJsonPatch(parse('l: [1, 2]'), [parse(operation)], dialect).value;
  } catch (error) {
    if (error instanceof PatchError) return FAILS;
    throw error;
  }
}

test.each([
  ['{op: add, path: /l/1, value: 3}', { l: [1, 3, 2] }, { l: [1, 3, 2] }, { l: [1, 3, 2] }],
  ['{op: add, path: /l/-1, value: 3}', FAILS, { l: [1, 2, 3] }, { l: [1, 2, 3] }],
  ['{op: remove, path: /l/-2}', FAILS, { l: [2] }, { l: [2] }],
  ['{op: remove, path: /l/01}', FAILS, { l: [1] }, { l: [1] }],
  ['{op: add, path: /l/3, value: 3}', FAILS, FAILS, FAILS],
  ['{op: replace, path: /a, value: 3}', FAILS, { ...SAME, a: 3 }, FAILS],
  ['{op: remove, path: /a/b}', FAILS, FAILS, SAME],
  ['{op: remove, path: /l/5}', FAILS, FAILS, SAME],
  ['{op: add, path: /a/b, value: 3}', FAILS, FAILS, { ...SAME, a: { b: 3 } }],
  ['{op: add, path: /a/-, value: 3}', FAILS, FAILS, { ...SAME, a: [3] }],
  ['{op: add, path: /a/0/b, value: 3}', FAILS, FAILS, { ...SAME, a: [{ b: 3 }] }],
  ['{op: add, path: /a/99999999/b, value: 3}', FAILS, FAILS, FAILS],
  ['{op: test, path: /a, value: null}', FAILS, SAME, SAME],
  ['{op: move, from: /l, path: /a~1b}', { 'a/b': [1, 2] }, { 'a/b': [1, 2] }, { 'a/b': [1, 2] }],
  ['{op: move, from: /l, path: /l/0}', FAILS, FAILS, FAILS],
  ['{op: remove, path: /constructor}', FAILS, FAILS, SAME],
])('%s', (operation, ...expected) => {
  expect(['strict', 'kustomize', 'kyverno'].map((dialect) => outcome(operation, dialect))).toEqual(expected);
});

test('only the edited path is copied, and the value has its line in the patch', () => {
  const target = parse('a: {b: 1}\nc: {d: 1}', 'target.yaml');
  const patched = applyJsonPatch(target, [parse('op: add\npath: /a/e\nvalue: 2', 'patch.yaml')], 'strict');
  expect(nodeAt(patched, 'c')).toBe(nodeAt(target, 'c'));
  expect([nodeAt(patched, 'a'), nodeAt(patched, 'a', 'e')].map(({ origin }) => placeOf(origin))).toEqual([
    'target.yaml:1',
    'patch.yaml:3',
  ]);
});
