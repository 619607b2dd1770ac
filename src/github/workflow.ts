import { readFileSync } from 'node:fs';
import { isObjectId } from '../git/history.js';
import { messageOf, SetupError } from '../model/diagnostic.js';
import { type Json, stringAt, valueAt } from '../model/json.js';

export interface PullRequest {
  readonly number: number;
  /** Hand-written events, as for local runs, may lack the commits. The checkout then tells them. */
  readonly head?: string;
  readonly base?: string;
  readonly baseBranch: string;
}

type Trigger =
  | { readonly kind: 'pull_request' | 'pull_request_target'; readonly pull: PullRequest }
  | { readonly kind: 'merge_group'; readonly base: string }
  /** A new branch has no `before`. */
  | { readonly kind: 'push'; readonly before?: string }
  | { readonly kind: 'deletion' | 'scan' };

/** The run that we are a step of. */
export interface Workflow {
  readonly trigger: Trigger;
  readonly pull?: PullRequest;
  /** `owner/name` */
  readonly repository: string;
  readonly sha: string;
  readonly branch?: string;
  readonly defaultBranch?: string;
  readonly runId: number;
  readonly attempt: number;
  readonly serverUrl: string;
  readonly apiUrl: string;
  readonly graphqlUrl: string;
}

export function readWorkflow(env: NodeJS.ProcessEnv): Workflow {
  const event = env.GITHUB_EVENT_NAME;
  if (!event || !env.GITHUB_REPOSITORY)
    throw new SetupError('This is the entry point of a GitHub Action. Elsewhere, run `preadmit check`.');
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const trigger = triggerOf(event, payload, env);
  const branch = /^refs\/heads\/(.+)$/.exec(env.GITHUB_REF ?? '')?.[1];
  const apiUrl = (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
  return {
    trigger,
    pull: 'pull' in trigger ? trigger.pull : undefined,
    repository: env.GITHUB_REPOSITORY,
    sha: env.GITHUB_SHA ?? '',
    branch,
    // A schedule runs on the default branch, and its payload may not name it.
    defaultBranch: stringAt(payload, 'repository', 'default_branch') ?? (event === 'schedule' ? branch : undefined),
    runId: Number(env.GITHUB_RUN_ID) || 0,
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
    serverUrl: (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, ''),
    apiUrl,
    graphqlUrl: env.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3$/, '')}/graphql`,
  };
}

/** True when the run is for the default branch itself, and not for a change proposed to it. */
export function isOnDefaultBranch({ trigger, branch, defaultBranch }: Workflow): boolean {
  return (trigger.kind === 'push' || trigger.kind === 'scan') && branch !== undefined && branch === defaultBranch;
}

export function runUrlOf({ serverUrl, repository, runId }: Workflow): string {
  return `${serverUrl}/${repository}/actions/runs/${runId}`;
}

function readPayload(path: string | undefined): Json {
  try {
    return path ? JSON.parse(readFileSync(path, 'utf8')) : {};
  } catch (error) {
    throw new SetupError(`Could not read the event at GITHUB_EVENT_PATH: ${messageOf(error)}`);
  }
}

function triggerOf(event: string, payload: Json, env: NodeJS.ProcessEnv): Trigger {
  if (event === 'pull_request' || event === 'pull_request_target') return { kind: event, pull: pullOf(payload, env) };
  if (event === 'merge_group') {
    const base = commitAt(payload, 'merge_group', 'base_sha');
    if (!base) throw eventLacks('merge_group.base_sha');
    return { kind: event, base };
  }
  if (event !== 'push') return { kind: 'scan' };
  const isDeletion = valueAt(payload, 'deleted') === true || /^0+$/.test(stringAt(payload, 'after') ?? '');
  return isDeletion ? { kind: 'deletion' } : { kind: event, before: commitAt(payload, 'before') };
}

function pullOf(payload: Json, env: NodeJS.ProcessEnv): PullRequest {
  const inRef = /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? '')?.[1];
  const number = Number(valueAt(payload, 'pull_request', 'number') ?? valueAt(payload, 'number') ?? inRef);
  if (!Number.isInteger(number)) throw eventLacks('pull_request.number');
  return {
    number,
    head: commitAt(payload, 'pull_request', 'head', 'sha'),
    base: commitAt(payload, 'pull_request', 'base', 'sha'),
    baseBranch: stringAt(payload, 'pull_request', 'base', 'ref') ?? env.GITHUB_BASE_REF ?? '',
  };
}

function commitAt(payload: Json, ...path: string[]): string | undefined {
  const id = stringAt(payload, ...path);
  return isObjectId(id) ? id : undefined;
}

export function eventLacks(field: string): SetupError {
  return new SetupError(`The event has no valid ${field}. Add it to the file at GITHUB_EVENT_PATH.`);
}
