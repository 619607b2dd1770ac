import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { METADATA, openPullRequest } from '../support/github/runner.js';
import { temporaryFolder } from '../support/repository.js';
import { BASE, BREAKING, HARMLESS } from './manifests.js';

const NO_INPUTS = Object.fromEntries(
  Object.keys(METADATA.inputs).flatMap((name) => (name === 'github-token' ? [] : [[name, undefined]])),
);

test.each([404, 501])('a server that answers %i to all but comments keeps one comment', async (status) => {
  const { api, run, faults, commitOn, origin } = await openPullRequest(BASE, BREAKING);
  faults.push({ on: /^(?!\w+ issues\/)/, status, times: Number.POSITIVE_INFINITY });
  const job = { inputs: NO_INPUTS, remote: `file://${origin.dir}` };
  expect(await run(job)).toMatchObject({ status: 1, errors: [{ file: 'apps/web.yaml', line: '9' }], warnings: [] });
  commitOn('change', HARMLESS);
  expect((await run(job)).status).toBe(0);
  expect(api.comments).toMatchObject([{ body: expect.stringContaining('Nothing blocks') }]);
});

test.each(['merge', 'head'])('an event without commits is completed from a checkout of the %s', async (checkout) => {
  const { api, run, origin } = await openPullRequest(BASE, BREAKING);
  const { status, report } = await run({
    payload: { pull_request: undefined, repository: undefined },
    checkout: checkout === 'head' ? api.pull.head : undefined,
    remote: origin.dir,
    env: { GITHUB_BASE_REF: 'main' },
  });
  expect([status, report.roots.length, api.comments.length]).toEqual([1, 1, 1]);
});

test('the file for outputs need not exist', async () => {
  const { run } = await openPullRequest(BASE, HARMLESS);
  const file = join(temporaryFolder(), 'outputs');
  expect((await run({ env: { GITHUB_OUTPUT: file } })).status).toBe(0);
  expect(readFileSync(file, 'utf8')).toMatch(/^conclusion<<.*\npass$/m);
});
