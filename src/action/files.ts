import { appendFile, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { StepLog } from '../github/step-log.js';
import { messageOf, SetupError } from '../model/diagnostic.js';
import type { Report } from '../model/report.js';
import { formatReport } from '../report/index.js';

/** Outside the workspace, and in a folder of its own, since a job may run the action twice. */
export async function writeReportFile(report: Report): Promise<string> {
  const path = join(await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), 'preadmit-')), 'report.json');
  await writeFile(path, await formatReport(report, 'json'));
  return path;
}

export async function writeSarifFile(path: string, report: Report): Promise<void> {
  const chunks = await formatReport(report, 'sarif');
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, chunks);
  } catch (error) {
    throw new SetupError(`Could not write the \`sarif-file\` (${messageOf(error)}). Name a file in the workspace.`);
  }
}

export async function appendSummary(text: string, log: StepLog): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (path) await appendFile(path, text);
  } catch (error) {
    log.say('warning', `Could not write the job summary: ${messageOf(error)}`);
  }
}
