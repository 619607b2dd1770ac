import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openPullRequest } from '../support/github/runner.js';
import { gitIn } from '../support/repository.js';
import { BASE, BREAKING, HARMLESS, pod, policy } from './manifests.js';

const rootsOf = ({ report }) => report.roots.map((root) => root.path);
const EVERY_ROOT = ['apps/cart.yaml', 'apps/web.yaml'];

describe('checkouts', () => {
  test('in a subfolder, without stored credentials', async () => {
    const { run } = await openPullRequest(BASE, BREAKING);
    const job = await run({ path: 'code', persistCredentials: false, inputs: { 'working-directory': 'code' } });
    expect(job.errors).toMatchObject([{ file: 'apps/web.yaml', line: '9' }]);
    expect(readFileSync(join(job.workspace, 'code/.git/config'), 'utf8')).not.toContain('extraheader');
  });

  test('of the head, far from where the branch started', async () => {
    const { api, run, commitOn, origin } = await openPullRequest(BASE, BREAKING);
    for (let count = 0; count < 55; count++) origin.git('commit', '-q', '--allow-empty', '-m', 'More');
    commitOn('main', { 'apps/cart.yaml': pod('cart', 'cart:2') });
    const job = await run({ checkout: api.pull.head });
    expect([job.status, rootsOf(job)]).toEqual([1, ['apps/web.yaml']]);
  });

  test('a full clone stays full', async () => {
    const { api, run, commitOn, forkPoint } = await openPullRequest(BASE, BREAKING);
    commitOn('main', { 'apps/cart.yaml': pod('cart', 'cart:2') });
    const job = await run({
      event: 'workflow_dispatch',
      sha: api.pull.head,
      fullHistory: true,
      inputs: { base: 'main' },
    });
    expect(job.report.base).toBe(forkPoint);
    expect(gitIn(job.workspace, 'rev-parse', '--is-shallow-repository')).toBe('false');
  });

  test('a stale merge is named', async () => {
    const { run, merge, commitOn } = await openPullRequest(BASE, BREAKING);
    const sha = merge();
    commitOn('change', HARMLESS);
    expect((await run({ sha })).warnings).toMatchObject([{ message: expect.stringContaining('stale') }]);
  });

  test.each([
    [{ persistCredentials: false, inputs: { 'github-token': '' } }, 'Could not fetch'],
    [{ inputs: { base: 'absent' } }, 'Could not fetch the base absent'],
    [{ inputs: { base: '--all' } }, 'Could not fetch the base --all'],
    [{ path: 'code' }, 'working-directory'],
    [{ payload: { pull_request: {} }, env: { GITHUB_REF: '' } }, 'no valid pull_request.number'],
  ])('what cannot be compared is not passed: %j', async (job, cause) => {
    const { status, errors } = await (await openPullRequest(BASE, HARMLESS)).run(job);
    expect([status, errors[0].message]).toEqual([2, expect.stringContaining(cause)]);
  });
});

describe('events without a pull request', () => {
  test.each(['merge_group', 'push'])('%s compares with the commit before, and posts no comment', async (event) => {
    const { api, run, forkPoint, merge } = await openPullRequest(BASE, BREAKING);
    const job = await run({
      event,
      sha: merge(),
      payload: { before: forkPoint, merge_group: { base_sha: forkPoint } },
    });
    expect([job.status, rootsOf(job), job.errors.length, api.comments]).toEqual([1, ['apps/web.yaml'], 1, []]);
  });

  test.each(['0'.repeat(40), 'f'.repeat(40)])('a push after %s checks everything and says why', async (before) => {
    const job = await (await openPullRequest(BASE, {})).run({ event: 'push', payload: { before } });
    expect(rootsOf(job)).toEqual(EVERY_ROOT);
    expect(job.log).toContain('no earlier commit');
  });

  test('a deleted branch is skipped', async () => {
    const job = await (await openPullRequest({ ...BASE, ...BREAKING }, {})).run({
      event: 'push',
      payload: { deleted: true },
    });
    expect([job.status, rootsOf(job)]).toEqual([0, []]);
  });

  test.each(['schedule', 'workflow_dispatch'])('%s checks everything', async (event) => {
    const job = await (await openPullRequest({ ...BASE, ...BREAKING }, {})).run({ event });
    expect([job.status, rootsOf(job)]).toEqual([1, EVERY_ROOT]);
  });
});

describe('pull_request_target', () => {
  const event = 'pull_request_target';

  test("reads the change as data, and the base's policies bind", async () => {
    const relaxed = policy('pinned', 'image: "!*:latest"', 'Audit');
    const { api, run } = await openPullRequest(BASE, { ...BREAKING, 'policies/pinned.yaml': relaxed, 'new.txt': '' });
    const job = await run({ event, persistCredentials: false, inputs: { 'policies-from': 'head' } });
    expect(job).toMatchObject({ status: 1, errors: [{ file: 'apps/web.yaml', line: '9' }] });
    expect(api.comments).toHaveLength(1);
    expect(existsSync(join(job.workspace, 'new.txt'))).toBe(false);
    expect(gitIn(job.workspace, 'status', '--porcelain')).toBe('');
  });

  test('a policy that is newer than the branch binds too', async () => {
    const { run, commitOn } = await openPullRequest(BASE, HARMLESS);
    commitOn('main', { 'policies/new.yaml': policy('new', 'image: "!*:2"') });
    const job = await run({ event });
    expect([rootsOf(job), job.errors]).toMatchObject([['apps/web.yaml'], [{ title: 'new/check', line: '9' }]]);
  });

  test('fetches nothing that the change names', async () => {
    const { run, commitOn, url, requests } = await openPullRequest(BASE, {});
    commitOn('change', { 'remote/kustomization.yaml': `resources:\n  - ${url}/remote.yaml\n` });
    const job = await run({ event, inputs: { 'allow-remote': new URL(url).host } });
    expect(job.report.diagnostics).toMatchObject([{ code: 'not-rendered' }]);
    expect(requests).not.toContain('GET /remote.yaml');
  });

  test('a conflict is not passed', async () => {
    const { run, commitOn } = await openPullRequest(BASE, BREAKING);
    commitOn('main', HARMLESS);
    expect(await run({ event })).toMatchObject({
      status: 2,
      errors: [{ message: expect.stringContaining('conflicts') }],
    });
  });
});

describe('the default branch', () => {
  test('a push publishes the badge and SARIF of a full scan, and commits only a badge that changed', async () => {
    const { api, run, commitOn } = await openPullRequest({ ...BASE, ...BREAKING }, {});
    api.permissions.add('contents');
    const push = (files) => {
      const before = commitOn('main', {});
      api.branches.set('main', commitOn('main', files));
      return run({
        event: 'push',
        payload: { before },
        inputs: { 'badge-branch': 'ci/badges', 'sarif-file': 'a.sarif' },
      });
    };
    const job = await push({ 'README.md': 'a' });
    expect([job.status, rootsOf(job)]).toEqual([0, []]);
    expect(readFileSync(join(job.workspace, 'a.sarif'), 'utf8')).toContain('apps/web.yaml');
    expect(api.filesOn('ci/badges')['preadmit.svg']).toContain('1 of 2 failing');
    const tip = api.branches.get('ci/badges');
    await push({ 'README.md': 'b' });
    expect(api.branches.get('ci/badges')).toBe(tip);
    await push(HARMLESS);
    expect(JSON.parse(api.filesOn('ci/badges')['preadmit.json']).message).toBe('2 passing');
  });

  test.each([
    ['a pull request', { event: 'pull_request' }, 'badges'],
    ['a pull request that runs on the default branch', { event: 'pull_request_target' }, 'badges'],
    ['another branch', { event: 'push', env: { GITHUB_REF: 'refs/heads/change' } }, 'badges'],
    ['the default branch as the target', { event: 'schedule' }, 'main'],
  ])('no badge for %s', async (_, job, branch) => {
    const { api, run } = await openPullRequest(BASE, HARMLESS);
    api.permissions.add('contents');
    expect((await run({ ...job, inputs: { 'badge-branch': branch } })).status).toBe(0);
    expect(api.objects.size).toBe(0);
  });

  test('no badge from a checkout of another commit', async () => {
    const { api, run } = await openPullRequest(BASE, HARMLESS);
    api.permissions.add('contents');
    const job = await run({
      event: 'workflow_dispatch',
      checkout: api.pull.head,
      inputs: { 'badge-branch': 'badges' },
    });
    expect([job.status, api.objects.size]).toEqual([0, 0]);
  });

  test('no badge from a commit that is no longer the tip', async () => {
    const { api, run } = await openPullRequest(BASE, {});
    api.permissions.add('contents');
    api.branches.set('main', 'f'.repeat(40));
    expect((await run({ event: 'schedule', inputs: { 'badge-branch': 'badges' } })).log).toContain('later commit');
    expect(api.objects.size).toBe(0);
  });
});
