import { expect, test } from 'vitest';
import { openPullRequest } from '../support/github/runner.js';
import { TOKEN } from '../support/github/server.js';
import { BASE, BREAKING, FIXABLE, HARMLESS, manyBreaking } from './manifests.js';

const NO_WAIT = { 'retry-after': '0' };

test("a fork's read-only token loses only the comment", async () => {
  const { api, run } = await openPullRequest(BASE, BREAKING);
  api.permissions.clear();
  const { status, errors, warnings, summary } = await run();
  expect([status, errors.length]).toEqual([1, 1]);
  expect(warnings).toMatchObject([{ message: expect.stringMatching(/403.*pull-requests: write.*fork/) }]);
  expect(summary).toContain('apps/web.yaml:9');
});

test.each([403, 404, 422, 429, 500, 'drop'] as const)('the verdict stands when every answer is %s', async (status) => {
  const { run, faults, commitOn } = await openPullRequest(BASE, FIXABLE);
  faults.push({ on: /./, status, times: Number.POSITIVE_INFINITY });
  const inputs = { 'retry-seconds': '0' };
  const failing = await run({ inputs });
  expect([failing.status, failing.errors.length]).toEqual([1, 1]);
  expect(failing.warnings[0].message).toContain(status === 'drop' ? 'did not answer' : `answered ${status}`);
  expect(failing.summary).toContain('apps/web.yaml:10');
  commitOn('change', HARMLESS);
  expect((await run({ inputs })).status).toBe(0);
});

test.each([
  [500, true],
  [500, false],
  ['drop', true],
  ['drop', false],
  [429, false],
] as const)('after %s on each write (it landed: %s), everything is there once', async (status, lands) => {
  const { api, run, faults } = await openPullRequest(BASE, { ...FIXABLE, ...manyBreaking(119) });
  api.permissions.add('checks');
  for (const on of [/POST issues/, /POST pulls/, /POST check-runs/, /PATCH check-runs/])
    faults.push({ on, status, lands, headers: NO_WAIT });
  expect(await run()).toMatchObject({ status: 1, errors: [], warnings: [] });
  expect(faults.map(({ times }) => times)).toEqual([0, 0, 0, 0]);
  expect([api.comments, api.reviewComments, api.checkRuns].map((list) => list.length)).toEqual([1, 1, 1]);
  expect(api.checkRuns[0].annotations).toHaveLength(120);
});

test('what a check run could not take goes to the log', async () => {
  const { api, run, faults } = await openPullRequest(BASE, manyBreaking(53));
  api.permissions.add('checks');
  faults.push({ on: /PATCH check-runs/, status: 422 });
  const { errors } = await run();
  const lines = [...api.checkRuns[0].annotations.map((a) => a.start_line), ...errors.map(({ line }) => Number(line))];
  expect([lines.length, new Set(lines).size]).toEqual([53, 53]);
});

test('an answer that quotes the token is told without it', async () => {
  const { run, faults } = await openPullRequest(BASE, BREAKING);
  faults.push({ on: /./, status: 401, message: `Bad credentials: ${TOKEN}`, times: Number.POSITIVE_INFINITY });
  const { log, summary } = await run();
  expect(log).toContain('Bad credentials: ***');
  expect(log + summary).not.toContain(TOKEN);
});
