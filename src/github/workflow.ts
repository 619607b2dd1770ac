import { readFileSync } from 'node:fs';
import { isObjectId } from '../git/history.js';
import { messageOf, SetupError } from '../model/diagnostic.js';
import { type Json, stringAt, valueAt } from '../model/json.js';

export interface PullRequest {
  readonly number: number;
  readonly head: string;
  readonly base: string;
  readonly baseBranch: string;
}

export type Trigger =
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
  const trigger = triggerOf(event, payload);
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

function triggerOf(event: string, payload: Json): Trigger {
  const lacks = (name: string) => new SetupError(`The ${event} event has no valid ${name}. Run the workflow again.`);
  const commitAt = (...path: string[]): string => {
    const id = stringAt(payload, ...path);
    if (!isObjectId(id)) throw lacks(path.join('.'));
    return id;
  };
  if (event === 'merge_group') return { kind: event, base: commitAt('merge_group', 'base_sha') };
  if (event === 'push') {
    const before = stringAt(payload, 'before');
    if (valueAt(payload, 'deleted') === true) return { kind: 'deletion' };
    return { kind: event, before: isObjectId(before) ? before : undefined };
  }
  if (event !== 'pull_request' && event !== 'pull_request_target') return { kind: 'scan' };
  const number = valueAt(payload, 'pull_request', 'number');
  if (typeof number !== 'number') throw lacks('pull_request.number');
  const [head, base] = [commitAt('pull_request', 'head', 'sha'), commitAt('pull_request', 'base', 'sha')];
  const baseBranch = stringAt(payload, 'pull_request', 'base', 'ref') ?? '';
  return { kind: event, pull: { number, head, base, baseBranch } };
}
