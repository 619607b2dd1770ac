import { expect, it } from 'vitest';
import { CASES } from '../policy/testing/cases.js';
import { runCli } from '../support/bundle.js';
import { temporaryFolder } from '../support/repository.js';

const under = (folder: string, name: string) =>
  Object.fromEntries(Object.entries(CASES[name].files).map(([path, text]) => [`${folder}/${path}`, text]));

const good = under('good/.tests', 'a true fail row');
const cwd = temporaryFolder({
  ...good,
  'good/.tests/kyverno-test.yaml': good['good/.tests/kyverno-test.yaml'].replace('policy.yaml', '../../policy.yaml'),
  'policy.yaml': good['good/.tests/policy.yaml'],
  'good/loop': { symlink: '.' },
  ...under('bad', 'a false pass row'),
  ...under('idle', 'a misspelt rule'),
  'empty/readme.md': '',
});
const test = (...args: string[]) => runCli(['test', ...args], { cwd });

it('finds tests in dot-folders, and follows their paths above the folder', async () => {
  expect(await test('good')).toEqual({
    status: 0,
    stdout: 'ok   good/.tests/kyverno-test.yaml (1 passed)\n\n0 of 1 test file failed. Expectations: 1 passed.\n',
    stderr: '',
  });
});

it('exits 1 and gives the line of the row that failed', async () => {
  const { status, stdout } = await test('good', 'bad', '--fail-only');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^FAIL bad\/kyverno-test.yaml .*\n {2}bad\/kyverno-test.yaml:10: error: p\/r on Pod default\/bad/,
  );
  expect(stdout).not.toContain('good/');
});

it('fails an unanswered row only under --strict', async () => {
  expect((await test('idle')).status).toBe(0);
  expect((await test('idle/kyverno-test.yaml', '--strict')).status).toBe(1);
});

it.each([
  [[], 'Name a folder'],
  [['nowhere'], 'nowhere does not exist'],
  [['empty'], 'There is no kyverno-test.yaml below empty'],
  [['good', '-f', 'other.yaml'], 'There is no other.yaml'],
])('exits 2 for %j', async (args, message) => {
  expect(await test(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
