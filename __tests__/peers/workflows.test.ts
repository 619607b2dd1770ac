import { execFile, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BASE, BREAKING } from '../action/manifests.js';
import { ACTION, PROJECT } from '../support/bundle.js';
import { openPullRequest } from '../support/github/runner.js';
import { TOKEN } from '../support/github/server.js';
import { createRepository, temporaryFolder } from '../support/repository.js';

const WORKFLOWS = ['examples/workflows', '.github/workflows']
  .filter((folder) => existsSync(join(PROJECT, folder)))
  .flatMap((folder) => readdirSync(join(PROJECT, folder)).map((name) => `${folder}/${name}`));

/** The workflow with the published action replaced by this checkout's, whose inputs actionlint can then check. */
function withLocalAction(path: string) {
  return readFileSync(join(PROJECT, path), 'utf8').replaceAll('preadmit/preadmit@v0', './');
}

test.each(WORKFLOWS)('actionlint accepts %s', (path) => {
  const { dir } = createRepository({
    '.github/workflows/workflow.yaml': withLocalAction(path),
    'action.yml': readFileSync(join(PROJECT, 'action.yml')),
    'dist/action/index.js': '',
  });
  const { error, status, stdout } = spawnSync('actionlint', [], { cwd: dir, encoding: 'utf8' });
  expect({ error, status, stdout }).toEqual({ error: undefined, status: 0, stdout: '' });
});

test('the workflow to paste runs under act', async () => {
  const workflow = {
    '.github/workflows/preadmit.yaml': readFileSync(join(PROJECT, 'examples/workflows/preadmit.yaml')),
  };
  const { api, origin, merge, forkPoint, url } = await openPullRequest({ ...BASE, ...workflow }, BREAKING);
  const sha = merge();
  const pull = { number: 7, head: { sha: api.pull.head, ref: 'change' }, base: { sha: forkPoint, ref: 'main' } };
  const home = temporaryFolder({ 'event.json': JSON.stringify({ number: 7, pull_request: pull }) });
  cpSync(join(PROJECT, 'action.yml'), join(home, 'action/action.yml'));
  cpSync(dirname(ACTION), join(home, 'action/dist/action'), { recursive: true });
  cpSync(join(PROJECT, 'package.json'), join(home, 'action/package.json'));

  const args = [
    ...['pull_request', '-P', 'ubuntu-latest=-self-hosted', '-e', join(home, 'event.json')],
    ...['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...['--action-offline-mode', '--container-daemon-socket', '-', '-s', `GITHUB_TOKEN=${TOKEN}`],
    ...['--local-repository', `preadmit/preadmit@v0=${join(home, 'action')}`],
    ...['--env', `GITHUB_API_URL=${url}/api/v3`, '--env', `GITHUB_GRAPHQL_URL=${url}/api/graphql`],
    ...['--env', 'GITHUB_REPOSITORY=o/r', '--env', `SHA_REF=${sha}`],
  ];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    ACT_DISABLE_VERSION_CHECK: '1',
    DOCKER_HOST: `unix://${home}/absent.sock`,
  };
  const { error, log } = await new Promise((resolve) => {
    execFile('act', args, { cwd: origin.dir, env }, (error, stdout, stderr) =>
      resolve({ error, log: stdout + stderr }),
    );
  });
  expect(log).toContain('file=apps/web.yaml,line=9');
  expect(error?.code).toBe(1);
  expect(api.comments).toMatchObject([{ body: expect.stringContaining('1 problem blocks this change') }]);
});
