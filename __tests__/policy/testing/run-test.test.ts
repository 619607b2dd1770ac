import { expect, it } from 'vitest';
import { memoryTree } from '../../../src/model/memory-tree.js';
import { describeResult } from '../../../src/policy/testing/describe-results.js';
import { differences } from '../../../src/policy/testing/expected-objects.js';
import { runTestFile } from '../../../src/policy/testing/run-test.js';
import { hasFailed } from '../../../src/policy/testing/test-result.js';
import { CASES } from './cases.js';

async function run(files) {
  const result = await runTestFile(memoryTree(files), 'kyverno-test.yaml');
  return { passes: !hasFailed(result), text: describeResult(result, false) };
}

it.each(Object.entries(CASES))('judges %s', async (_, { files, passes, says }) => {
  const result = await run(files);
  expect(result.passes, result.text).toBe(passes);
  if (says) expect(result.text).toContain(says);
  else expect(result.text).toMatch(/^ok {3}kyverno-test.yaml \([1-9]\d* passed\)\n$/);
});

it('fails a row that could not be evaluated, whatever it expects', async () => {
  const { files } = CASES['a rule that needs a registry'];
  for (const status of ['pass', 'fail', 'error', 'skip']) {
    const test = files['kyverno-test.yaml'].replace('result: pass', `result: ${status}`);
    expect(await run({ ...files, 'kyverno-test.yaml': test })).toMatchObject({
      passes: false,
      text: expect.stringContaining('Not evaluated.'),
    });
  }
});

it.each([
  ['results: [a', 'kyverno-test.yaml:1: error:'],
  ['- a', 'Write a test as a map.'],
  ['results:\n  - policy: p\n    result: passed', 'kyverno-test.yaml:3: error: Set "result" to one of pass, fail'],
  ['policies: [../outside.yaml]', '../outside.yaml does not exist'],
  ['policies: ["https://example.com/policy.yaml"]', 'is not fetched'],
])('fails the malformed test %j', async (test, message) => {
  expect(await run({ 'kyverno-test.yaml': test })).toEqual({ passes: false, text: expect.stringContaining(message) });
});

it('warns of a test that expects nothing', async () => {
  expect(await run({ 'kyverno-test.yaml': 'kind: Test' })).toEqual({
    passes: true,
    text: expect.stringContaining('This test expects nothing.'),
  });
});

it("shows which of a Secret's values differ, and none of them", () => {
  const secret = (changed: string) => ({ kind: 'Secret', data: { same: 'c2FtZQ==', changed } });
  const diff = differences(secret('b2xk'), secret('bmV3')).join('\n');
  expect(diff).toContain('-  changed: (hidden expected value)\n+  changed: (hidden actual value)\n   same: (hidden)');
  expect(diff).not.toMatch(/c2FtZQ|b2xk|bmV3/);
});
