import { commitFiles, tipOf } from '../github/badge-branch.js';
import type { Report } from '../model/report.js';
import { badgeJson, badgeSvg } from '../report/badge.js';
import { DEFAULT_KEY } from './inputs.js';
import { type Step, tryGitHub } from './step.js';

/** `scan` is a full scan of the default branch. */
export async function publishBadge(step: Step, branch: string, scan: Report): Promise<void> {
  const { inputs, workflow, log } = step;
  const { defaultBranch } = workflow;
  if (defaultBranch === undefined || branch === defaultBranch)
    return log.say('warning', '`badge-branch` names the default branch. Give it one of its own, such as `badges`.');
  const name = inputs.key === DEFAULT_KEY ? 'preadmit' : `preadmit-${inputs.key.replaceAll('/', '-')}`;
  await tryGitHub(step, 'publish the badge', 'contents: write', async (client) => {
    const tip = await tipOf(client, defaultBranch);
    if (tip !== undefined && tip !== workflow.sha) return log.info('Badge: left to the run of a later commit.');
    const files = { [`${name}.svg`]: badgeSvg(scan), [`${name}.json`]: badgeJson(scan) };
    log.info(`Badge: ${(await commitFiles(client, branch, files)) ? 'updated' : 'unchanged'}.`);
  });
}
