import { stringAt } from '../model/json.js';
import { encodePath } from '../report/escape.js';
import { isRefusal } from './api-error.js';
import type { Client } from './client.js';

const ATTEMPTS = 3;

/** The commit at the tip of a branch; undefined when there is no such branch. */
export async function tipOf(client: Client, branch: string): Promise<string | undefined> {
  try {
    return stringAt(await client.request('GET', `git/ref/heads/${encodePath(branch)}`), 'object', 'sha');
  } catch (error) {
    if (isRefusal(error, 404)) return undefined;
    throw error;
  }
}

/** Commits the files to the branch, which starts as an orphan. False when it holds them already. */
export async function commitFiles(client: Client, branch: string, files: Record<string, string>): Promise<boolean> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await commitOnTip(client, branch, files);
    } catch (error) {
      // Another job moved the branch first.
      if (attempt === ATTEMPTS || !isRefusal(error, 409, 422)) throw error;
    }
  }
}

async function commitOnTip(client: Client, branch: string, files: Record<string, string>): Promise<boolean> {
  const tip = await tipOf(client, branch);
  const oldTree = tip && stringAt(await client.request('GET', `git/commits/${tip}`), 'tree', 'sha');
  const entries = Object.entries(files).map(([path, content]) => ({ path, mode: '100644', type: 'blob', content }));
  const tree = stringAt(await client.request('POST', 'git/trees', { base_tree: oldTree, tree: entries }), 'sha');
  if (tree === oldTree) return false;
  const commit = { message: 'Update the preadmit badge', tree, parents: tip ? [tip] : [] };
  const sha = stringAt(await client.request('POST', 'git/commits', commit), 'sha');
  if (tip) await client.request('PATCH', `git/refs/heads/${encodePath(branch)}`, { sha, force: false });
  else await client.request('POST', 'git/refs', { ref: `refs/heads/${branch}`, sha });
  return true;
}
