import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../support/bundle.js';
import { createRepository, temporaryFolder } from '../../support/repository.js';

const pod = (name: string) => `apiVersion: v1\nkind: Pod\nmetadata:\n  name: ${name}\n`;
const FILES = {
  'app/kustomization.yaml': 'resources:\n- b.yaml\n- ../a.yaml\n',
  'app/b.yaml': pod('b'),
  'a.yaml': pod('a'),
};

test('prints the documents in order', async () => {
  const result = await runCli(['build', 'app', '--load-restrictor', 'LoadRestrictionsNone'], {
    cwd: temporaryFolder(FILES),
  });
  expect(result).toEqual({ status: 0, stdout: `${pod('a')}---\n${pod('b')}`, stderr: '' });
});

test('names files from the root of the repository, or else from the current folder', async () => {
  const build = (dir: string) => runCli(['build'], { cwd: join(dir, 'app') });
  expect(await build(createRepository(FILES).dir)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^app\/kustomization.yaml:3: /),
  });
  expect((await build(temporaryFolder(FILES))).stderr).toMatch(/^kustomization.yaml:3: /);
});

test('prints nothing when a part was not rendered', async () => {
  const cwd = temporaryFolder({
    'kustomization.yaml': 'resources: [a.yaml, "https://example.invalid/a/b//c"]',
    'a.yaml': pod('a'),
  });
  expect(await runCli(['build', '.'], { cwd })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('allow-remote'),
  });
});

test.each([[['nowhere']], [['.', '.']], [['--load-restrictor', 'off']]])('cannot run with %j', async (args) => {
  expect(await runCli(['build', ...args], { cwd: temporaryFolder() })).toMatchObject({ status: 2, stdout: '' });
});
