import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ACTION, PROJECT } from '../bundle.js';
import { createRepository, type Files, gitIn, temporaryFolder } from '../repository.js';
import { GIT_HEADER, startGitHub, TOKEN } from './server.js';

export const METADATA = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));

export interface Job {
  event?: string;
  /** `GITHUB_SHA` */
  sha?: string;
  /** The commit to check out, when that is not `sha`. */
  checkout?: string;
  /** The subfolder to check out into. */
  path?: string;
  fullHistory?: boolean;
  persistCredentials?: boolean;
  /** The address of `origin`, when that is not the server's. */
  remote?: string;
  payload?: object;
  inputs?: Record<string, string>;
  env?: Record<string, string>;
}

/** A repository on the stand-in, with a pull request from the branch `change`. `run` plays one job. */
export async function openPullRequest(base: Files, change: Files) {
  const github = await startGitHub();
  const origin = createRepository(base);
  origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  const forkPoint = origin.git('rev-parse', 'HEAD');
  origin.git('branch', 'change');
  const commitOn = (branch: string, files: Files) => {
    origin.git('checkout', '-q', branch);
    const commit = origin.commit(`Change ${branch}`, files);
    github.api.pull = { origin: origin.dir, base: 'main', head: origin.git('rev-parse', 'change') };
    return commit;
  };
  const merge = () => {
    origin.git('checkout', '-q', '--detach', 'main');
    origin.git('merge', '-q', '--no-ff', '-m', 'Merge', 'change');
    return origin.git('rev-parse', 'HEAD');
  };
  commitOn('change', change);
  let runs = 0;

  const run = (job: Job = {}) => {
    const { event = 'pull_request', sha = event === 'pull_request' ? merge() : origin.git('rev-parse', 'main') } = job;
    // As on GitHub, the event's base is the one from when the pull request was opened.
    const pull = { number: 7, head: { sha: origin.git('rev-parse', 'change') }, base: { sha: forkPoint, ref: 'main' } };
    const isPull = event.startsWith('pull_request');
    const payload = { repository: { default_branch: 'main' }, ...(isPull && { pull_request: pull }), ...job.payload };
    const workspace = checkOut(origin.dir, github.url, job.checkout ?? sha, job);
    return runStep(workspace, payload, job.inputs, {
      GITHUB_EVENT_NAME: event,
      GITHUB_SHA: sha,
      GITHUB_REF: event === 'pull_request' ? 'refs/pull/7/merge' : 'refs/heads/main',
      GITHUB_RUN_ID: String(100 + ++runs),
      GITHUB_SERVER_URL: github.url,
      GITHUB_API_URL: `${github.url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${github.url}/api/graphql`,
      ...job.env,
    });
  };
  return { ...github, origin, forkPoint, commitOn, merge, run };
}

/** Leaves what actions/checkout leaves: one commit, and a header for the server. */
function checkOut(origin: string, serverUrl: string, commit: string, job: Job) {
  const workspace = temporaryFolder();
  const dir = join(workspace, job.path ?? '.');
  mkdirSync(dir, { recursive: true });
  gitIn(dir, 'init', '-q');
  gitIn(dir, 'fetch', '-q', ...(job.fullHistory ? [] : ['--depth=1']), origin, commit);
  gitIn(dir, 'checkout', '-q', '--detach', commit);
  gitIn(dir, 'remote', 'add', 'origin', job.remote ?? `${serverUrl}/o/r`);
  if (job.persistCredentials !== false)
    gitIn(dir, 'config', `http.${serverUrl}/.extraheader`, `AUTHORIZATION: ${GIT_HEADER}`);
  return workspace;
}

async function runStep(workspace: string, payload: object, given: Job['inputs'], context: Record<string, string>) {
  const temp = temporaryFolder({ event: JSON.stringify(payload), output: '', summary: '' });
  const defaults = Object.entries(METADATA.inputs).map(([name, input]) => [name, input.default ?? '']);
  const inputs = Object.entries({ ...Object.fromEntries(defaults), 'github-token': TOKEN, ...given });
  const env = {
    PATH: process.env.PATH,
    HOME: temp,
    RUNNER_TEMP: temp,
    GITHUB_REPOSITORY: 'o/r',
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_PATH: join(temp, 'event'),
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    ...Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...context,
  };
  const { status, log } = await new Promise((resolve) => {
    execFile(process.execPath, [ACTION], { cwd: workspace, env, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, log: stdout + stderr }),
    );
  });
  const written = readFileSync(env.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const outputs = Object.fromEntries(Array.from(written, ([, name, , value]) => [name, value]));
  const report = outputs['report-file'] && JSON.parse(readFileSync(outputs['report-file'], 'utf8'));
  const summary = readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8');
  const commands = commandsIn(log);
  const said = (name: string) => commands.filter((command) => command.name === name);
  return {
    status,
    log,
    outputs,
    report,
    summary,
    workspace,
    commands,
    errors: said('error'),
    warnings: said('warning'),
  };
}

/** Every line that the runner would obey. */
function commandsIn(log: string) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, properties = '', message] = /^\s*::([\w-]+) ?(.*?)::(.*)/.exec(line) ?? /##\[(\w+)/.exec(line) ?? [];
    const pairs = properties
      .split(',')
      .filter(Boolean)
      .map((pair) => pair.split('=').map(decodeURIComponent));
    return name ? [{ name, ...Object.fromEntries(pairs), message: decodeURIComponent(message) }] : [];
  });
}
