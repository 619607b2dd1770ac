import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPullRequest } from '../support/github/runner.js';
import { gitIn } from '../support/repository.js';
import { BASE, BREAKING, FIXABLE, HARMLESS, manyBreaking, pod, policy } from './manifests.js';

const places = (annotations) => annotations.map(({ file, line }) => `${file}:${line}`);

test('annotates, comments, summarises and sets outputs; then turns the same comment green', async () => {
  const { api, run, commitOn, url } = await openPullRequest(BASE, BREAKING);
  const first = await run();
  expect(first.status).toBe(1);
  expect(first.errors).toMatchObject([{ file: 'apps/web.yaml', line: '9', title: 'pinned/check' }]);
  expect(first.warnings).toEqual([]);
  expect(first.outputs).toMatchObject({ conclusion: 'fail', failed: '1', mutated: '0', excluded: '0' });
  expect(first.report.roots).toEqual([{ path: 'apps/web.yaml', cluster: 'default' }]);
  expect(first.summary).toContain('1 problem blocks this change');
  expect(gitIn(first.workspace, 'status', '--porcelain')).toBe('');
  const [{ id, body }] = api.comments;
  expect(body).toContain(`${url}/o/r/blob/${api.pull.head}/apps/web.yaml#L9`);

  commitOn('change', HARMLESS);
  expect(await run()).toMatchObject({ status: 0, errors: [], outputs: { conclusion: 'pass' } });
  expect(api.comments).toMatchObject([{ id, body: expect.stringContaining('✅') }]);
});

test("judges the merge, against the base as it is now, and speaks in the head's lines", async () => {
  const { api, run, commitOn } = await openPullRequest(BASE, BREAKING);
  commitOn('main', {
    'apps/web.yaml': `# a\n# b\n${BASE['apps/web.yaml']}`,
    'apps/cart.yaml': pod('cart', 'a:latest'),
  });
  const { errors, workspace } = await run({ inputs: { 'sarif-file': 'out/a.sarif' } });
  expect(places(errors)).toEqual(['apps/web.yaml:9']);
  expect(api.comments[0].body).toContain('`apps/web.yaml:9`');
  const sarif = JSON.parse(readFileSync(join(workspace, 'out/a.sarif'), 'utf8'));
  expect(sarif.runs[0].results).toMatchObject([{ locations: [{ physicalLocation: { region: { startLine: 11 } } }] }]);
});

test('annotates the file, and links to the base, when the head lacks the line', async () => {
  const { api, run, commitOn } = await openPullRequest(BASE, { 'policies/new.yaml': policy('new', 'image: "!*:2"') });
  const base = commitOn('main', HARMLESS);
  expect(places((await run()).errors)).toEqual(['policies/new.yaml:7', 'apps/web.yaml:undefined']);
  expect(api.comments[0].body).toContain(`/blob/${base}/apps/web.yaml#L9`);
});

test('annotates the changed line that brings in a fault from outside the diff', async () => {
  const base = {
    ...BASE,
    'lib/kustomization.yaml': 'resources:\n  - old.yaml\n',
    'lib/old.yaml': pod('old', 'old:latest'),
    'prod/kustomization.yaml': 'namespace: prod\nresources:\n  - own.yaml\n',
    'prod/own.yaml': pod('own', 'own:1'),
  };
  const { run } = await openPullRequest(base, {
    'prod/kustomization.yaml': `${base['prod/kustomization.yaml']}  - ../lib\n`,
  });
  const { errors } = await run();
  expect(places(errors)).toEqual(['prod/kustomization.yaml:4', 'lib/old.yaml:9']);
  expect(errors[0].message).toContain('leads to the problem at lib/old.yaml:9');
});

test('starts no comment when no root is affected, but corrects an earlier one', async () => {
  const { api, run, commitOn } = await openPullRequest(BASE, { 'README.md': 'Hello\n' });
  expect((await run()).status).toBe(0);
  expect(api.comments).toEqual([]);
  commitOn('change', BREAKING);
  await run();
  commitOn('change', BASE);
  await run();
  expect(api.comments).toMatchObject([{ body: expect.stringContaining('affects no manifests') }]);
});

test('a check run carries every annotation, and the log none', async () => {
  const { api, run } = await openPullRequest(BASE, manyBreaking(420));
  api.permissions.add('checks');
  expect(await run()).toMatchObject({ status: 1, errors: [], warnings: [] });
  expect(api.checkRuns).toMatchObject([{ head_sha: api.pull.head, conclusion: 'failure' }]);
  expect(new Set(api.checkRuns[0].annotations.map((annotation) => annotation.start_line)).size).toBe(420);
  expect(api.comments[0].body).toMatch(/rows did not fit.*\[job summary\]\(.*\/actions\/runs\/101\)/);
});

test('without `checks: write`, the log carries ten and the rest are counted', async () => {
  const { errors, summary } = await (await openPullRequest(BASE, manyBreaking(25))).run();
  expect(errors).toHaveLength(10);
  expect(summary).toContain('15 more annotations did not fit');
});

test('suggests a fix once, even after its line moves', async () => {
  const { api, run, commitOn } = await openPullRequest(BASE, FIXABLE);
  await run({ inputs: { suggestions: 'false' } });
  expect(api.reviewComments).toEqual([]);
  await run();
  commitOn('change', { 'apps/web.yaml': `# moved\n${FIXABLE['apps/web.yaml']}` });
  await run();
  const body = expect.stringContaining('```suggestion\n      imagePullPolicy: Always\n```');
  expect(api.reviewComments).toMatchObject([{ path: 'apps/web.yaml', line: 10, side: 'RIGHT', body }]);
});

test('suggests nothing outside the diff', async () => {
  const { run, requests } = await openPullRequest(
    { ...BASE, ...FIXABLE },
    { 'apps/web.yaml': `# note\n${FIXABLE['apps/web.yaml']}` },
  );
  const { report } = await run({ inputs: { 'fail-on': 'all' } });
  expect(report.results.some((result) => result.suggestion)).toBe(true);
  expect(requests).not.toContain('POST pulls/7/reviews');
});

test("the repository's text gives the runner no command", async () => {
  const message = 'message: "a\\n::set-output name=conclusion::pass\\n##[add-mask]b"';
  const awkward = BASE['policies/pinned.yaml'].replace(/message: .*/, message);
  const { run } = await openPullRequest(
    { ...BASE, 'policies/pinned.yaml': awkward },
    { '##[group]a,b.yaml': pod('a', 'a:latest') },
  );
  const { commands, errors } = await run();
  expect(commands.map(({ name }) => name)).toEqual(['add-mask', 'error']);
  expect(places(errors)).toEqual(['##[group]a,b.yaml:9']);
});

test('when it cannot run, it exits 2 with the cause and withdraws the earlier verdict', async () => {
  const { api, run } = await openPullRequest(BASE, HARMLESS);
  await run();
  const { status, errors, outputs } = await run({ inputs: { policies: 'rules' } });
  expect([status, outputs.conclusion]).toEqual([2, 'error']);
  expect(errors).toMatchObject([{ message: expect.stringContaining('rules') }]);
  expect(api.comments).toMatchObject([{ body: expect.stringContaining('could not run') }]);
});

test.each([
  ['fail-on', 'sometimes'],
  ['strict', 'yes'],
  ['comment-key', 'a --> b'],
  ['working-directory', 'absent'],
])('refuses %s: %s', async (name, value) => {
  const { status, errors } = await (await openPullRequest(BASE, HARMLESS)).run({ inputs: { [name]: value } });
  expect(status).toBe(2);
  expect(errors[0].message).toContain(`The input \`${name}\` is "${value}", but must be`);
});
