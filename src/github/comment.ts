import { type Json, stringAt, valueAt } from '../model/json.js';
import { isRefusal, nullIfRefused } from './api-error.js';
import type { Client } from './client.js';
import type { PullRequest, Workflow } from './workflow.js';

interface Comment {
  readonly key: string;
  readonly text: string;
  /** False when it is worth correcting an earlier comment, but not worth starting one. */
  readonly create: boolean;
}

type CommentOutcome = 'created' | 'updated' | 'unchanged' | 'superseded' | 'not needed';

const STAMP = /^.*\n<!-- run (\d+) attempt (\d+) -->\n/;

/** False once the pull request is known to have moved on, when a later run will speak for it. */
export async function isCurrent(client: Client, pull: PullRequest): Promise<boolean> {
  const head = stringAt(await client.request('GET', `pulls/${pull.number}`).catch(nullIfRefused), 'head', 'sha');
  return head === undefined || pull.head === undefined || head === pull.head;
}

/** Keeps exactly one comment of ours with this key on the pull request. */
export async function keepComment(
  client: Client,
  run: Pick<Workflow, 'runId' | 'attempt'>,
  pull: PullRequest,
  { key, text, create }: Comment,
): Promise<CommentOutcome> {
  const marker = `<!-- preadmit:${key} -->\n`;
  const body = `${marker}<!-- run ${run.runId} attempt ${run.attempt} -->\n${text}`;
  const path = `issues/${pull.number}/comments`;
  const listOurs = async () =>
    client.ownAmong((await client.list(path)).filter((comment) => bodyOf(comment).startsWith(marker)));

  /** The oldest copy stays, so that racing runs agree on which. Undefined when it has been deleted meanwhile. */
  const settle = async (copies: readonly Json[]): Promise<CommentOutcome | undefined> => {
    const [kept, ...others] = copies;
    if (copies.some((copy) => isLater(bodyOf(copy), run))) return 'superseded';
    const isSame = bodyOf(kept).replace(STAMP, '').trim() === text.trim();
    if (!isSame && !(await unlessGone(client.request('PATCH', pathOf(kept), { body })))) return undefined;
    for (const copy of others) await unlessGone(client.request('DELETE', pathOf(copy)));
    return isSame ? 'unchanged' : 'updated';
  };

  const existing = await listOurs();
  if (existing.length === 0 && !create) return 'not needed';
  if (!(await isCurrent(client, pull))) return 'superseded';
  const outcome = existing.length > 0 ? await settle(existing) : undefined;
  if (outcome || !create) return outcome ?? 'not needed';

  const created = await client.request('POST', path, { body }, async () => (await listOurs())[0]);
  const copies = await listOurs();
  const isRedundant = copies.length > 1 && (await settle(copies)) === 'superseded';
  if (!isRedundant) return 'created';
  // The later run may have finished without seeing our copy.
  const isOurs = !isLater(bodyOf(copies.find((copy) => pathOf(copy) === pathOf(created))), run);
  if (isOurs && pathOf(copies[0]) !== pathOf(created)) await unlessGone(client.request('DELETE', pathOf(created)));
  return 'superseded';
}

/** GitHub's editor saves line ends as CRLF. */
export function bodyOf(comment: Json | undefined): string {
  return (stringAt(comment, 'body') ?? '').replaceAll('\r\n', '\n');
}

function pathOf(comment: Json | undefined): string {
  return `issues/comments/${Number(valueAt(comment, 'id'))}`;
}

function isLater(body: string, { runId, attempt }: Pick<Workflow, 'runId' | 'attempt'>): boolean {
  const [, id = '0', again = '0'] = STAMP.exec(body) ?? [];
  return Number(id) > runId || (Number(id) === runId && Number(again) > attempt);
}

async function unlessGone(request: Promise<Json>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (isRefusal(error, 404)) return false;
    throw error;
  }
}
