// Times preadmit on a generated repository. With --peers it also times kustomize and Kyverno, and compares the failures.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ENVIRONMENTS, fleet } from './fleet.mjs';
import { failureKey, peerFailures, run } from './peers.mjs';

const { values: options } = parseArgs({
  options: {
    workload: { type: 'string', multiple: true, default: ['pull-request', 'scan'] },
    apps: { type: 'string', multiple: true, default: ['200'] },
    policies: {
      type: 'string',
      multiple: true,
      default: [join(import.meta.dirname, '../examples/kustomize/policies')],
    },
    runs: { type: 'string', default: '5' },
    peers: { type: 'boolean', default: false },
  },
});
const cli = join(process.env.PREADMIT_DIST ?? join(import.meta.dirname, '../dist'), 'cli/index.js');
const policies = options.policies.map((path) => resolve(path));
const EDITED_APP = 3;

const rootsOf = (app) => ENVIRONMENTS.map((environment) => `apps/app${app}/${environment}`);
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

function layOut(scratch, apps) {
  const dir = join(scratch, 'head');
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0', ...args], {
      cwd: dir,
      stdio: 'pipe',
    });
  for (const [path, text] of fleet(apps)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  git('init', '-q', '-b', 'main');
  git('add', '.');
  git('commit', '-qm', 'base');
  git('checkout', '-qb', 'change');
  const edited = join(dir, `apps/app${EDITED_APP}/base/deployment.yaml`);
  writeFileSync(edited, readFileSync(edited, 'utf8').replace(`web:1.${EDITED_APP}.0`, 'web:latest'));
  git('commit', '-qam', 'change');
  if (options.peers) git('worktree', 'add', '-q', join(scratch, 'base'), 'main');
}

async function timed(work) {
  const start = performance.now();
  const value = await work();
  return { value, seconds: (performance.now() - start) / 1000 };
}

function ours(scratch, workload) {
  const args = [
    'check',
    ...(workload === 'scan' ? [] : ['--base', 'main']),
    ...policies.flatMap((path) => ['--policies', path]),
    '--format',
    'json',
  ];
  return run(
    process.execPath,
    ['--require', join(import.meta.dirname, 'peak-memory.cjs'), cli, ...args],
    join(scratch, 'head'),
  );
}

/** The peers are told which roots to build, and run as two processes. */
async function peers(scratch, workload, apps) {
  const [head, base] = [join(scratch, 'head'), join(scratch, 'base')];
  if (workload !== 'scan')
    return (await Promise.all([head, base].map((side) => peerFailures(side, rootsOf(EDITED_APP), policies))))[0];
  const roots = Array.from({ length: apps }, (_, app) => rootsOf(app)).flat();
  const halves = [roots.slice(0, roots.length / 2), roots.slice(roots.length / 2)];
  return (await Promise.all(halves.map((half) => peerFailures(head, half, policies)))).flat();
}

async function measure(scratch, workload, apps) {
  const runs = [];
  for (let count = 0; count < Number(options.runs); count++) runs.push(await timed(() => ours(scratch, workload)));
  const seconds = median(runs.map((one) => one.seconds));
  const peak = Math.max(...runs.map(({ value }) => Number(/peak-kb (\d+)/.exec(value.stderr)?.[1]))) / 1024;
  const line = `${workload}, ${apps} apps: ${seconds.toFixed(2)} s, ${peak.toFixed(0)} MB`;
  if (!options.peers) return line;

  const reference = await timed(() => peers(scratch, workload, apps));
  const failed = JSON.parse(runs[0].value.stdout).results.filter(
    ({ outcome, change }) => outcome === 'failed' && change !== 'fixed',
  );
  const [own, theirs] = [
    new Set(failed.map(({ resource, policy, rule }) => failureKey(resource, policy, rule))),
    new Set(reference.value),
  ];
  const differing = [...own, ...theirs].filter((key) => own.has(key) !== theirs.has(key));
  if (differing.length > 0) process.exitCode = 1;
  return `${line}; peers ${reference.seconds.toFixed(2)} s, ${(reference.seconds / seconds).toFixed(1)}x; ${differing.length} of ${theirs.size} failures differ`;
}

for (const apps of options.apps.map(Number)) {
  const scratch = mkdtempSync(join(tmpdir(), 'preadmit-bench-'));
  try {
    layOut(scratch, apps);
    for (const workload of options.workload) console.log(await measure(scratch, workload, apps));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
