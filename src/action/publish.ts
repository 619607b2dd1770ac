import { annotationsOf } from '../github/annotations.js';
import { isRefusal } from '../github/api-error.js';
import type { ChangeView } from '../github/change-view.js';
import { createCheckRun } from '../github/check-run.js';
import { keepComment } from '../github/comment.js';
import { postSuggestions, suggestionsOf } from '../github/suggestions.js';
import { runUrlOf } from '../github/workflow.js';
import type { Report } from '../model/report.js';
import { formatMarkdown } from '../report/markdown/index.js';
import { code, prose } from '../report/markdown/syntax.js';
import { headlineOf, plural } from '../report/wording.js';
import { appendSummary } from './files.js';
import { DEFAULT_KEY } from './inputs.js';
import { type Step, tryGitHub } from './step.js';

/** The runner drops a summary of more than 1 MiB. */
const SUMMARY_BUDGET = 1_000_000;

/** Tells the verdict in every place that the token allows. The summary needs none, and goes first. */
export async function publish(step: Step, report: Report, view: ChangeView | undefined): Promise<void> {
  const { inputs, workflow, log } = step;
  const key = inputs.key === DEFAULT_KEY ? '' : ` · ${code(inputs.key)}`;
  const compared = report.base ? ` against ${report.base.slice(0, 7)}` : '';
  const footer = `preadmit${key}${view ? ` · checked ${view.commits.shown.slice(0, 7)}${compared}` : ''}`;
  const options = { locate: view?.locate, footer };
  const inFile = 'the JSON report (the output `report-file`)';
  const summary = formatMarkdown(report, { ...options, budget: SUMMARY_BUDGET, overflowHint: `See ${inFile}.` });
  await appendSummary(summary, log);

  const overflowHint = `See the [job summary](${runUrlOf(workflow)}) and ${inFile}.`;
  const text = formatMarkdown(report, { ...options, overflowHint });
  await comment(step, text, concernsManifests(report));
  if (view) await suggest(step, report, view);
  await annotate(step, report, view, text);
}

/** An earlier comment must not go on showing a verdict that no longer holds. */
export async function publishFailure(step: Step, cause: string): Promise<void> {
  const text = `### ❌ preadmit could not run\n\n${prose(cause)}\n\nSee the [log](${runUrlOf(step.workflow)}).\n`;
  await appendSummary(text, step.log);
  await comment(step, text, false);
}

function concernsManifests({ roots, results, diagnostics, renderedChanges }: Report): boolean {
  const hasNews = diagnostics.some(({ change, blocking }) => blocking || change !== 'existing');
  return hasNews || roots.length + results.length + renderedChanges.length > 0;
}

async function comment(step: Step, text: string, create: boolean): Promise<void> {
  const { inputs, workflow, log } = step;
  const { pull } = workflow;
  if (!pull || !inputs.comment) return;
  await tryGitHub(step, 'write the comment', 'pull-requests: write', async (client) => {
    log.info(`Comment: ${await keepComment(client, workflow, pull, { key: inputs.key, text, create })}.`);
  });
}

async function suggest(step: Step, report: Report, view: ChangeView): Promise<void> {
  const { pull } = step.workflow;
  if (!pull || !step.inputs.settings.suggestions || view.commits.shown !== pull.head) return;
  const suggestions = suggestionsOf(report, view);
  if (suggestions.length === 0) return;
  await tryGitHub(step, 'suggest fixes', 'pull-requests: write', async (client) => {
    step.log.info(`Suggestions: ${await postSuggestions(client, pull, suggestions)} new of ${suggestions.length}.`);
  });
}

/** Each annotation goes through the check run or through the log, never both. */
async function annotate(step: Step, report: Report, view: ChangeView | undefined, summary: string): Promise<void> {
  const { inputs, workflow, log } = step;
  const annotations = annotationsOf(report, view);
  const run = {
    name: inputs.key === DEFAULT_KEY ? 'preadmit report' : `preadmit report (${inputs.key})`,
    commit: view?.commits.shown ?? workflow.sha,
    conclusion: report.conclusion === 'pass' ? 'success' : 'failure',
    title: headlineOf(report).text,
    summary,
    annotations,
  } as const;
  let delivered = 0;
  if (step.client)
    await tryGitHub(step, 'complete the check run', 'checks: write', async (client) => {
      try {
        await createCheckRun(client, run, (count) => {
          delivered = count;
        });
      } catch (error) {
        // The permission is optional, so its absence is no cause for a warning.
        if (!isRefusal(error, 403, 404, 501)) throw error;
        log.info('The token lacks `checks: write`, so annotations go through the log, ten of each level.');
      }
    });
  const left = annotations.slice(delivered).filter((annotation) => !log.annotate(annotation)).length;
  if (left === 0) return;
  const remedy = delivered === 0 ? ' With `checks: write`, the job can show more than ten of each level.' : '';
  const note = `${plural(left, 'more annotation')} did not fit.${remedy}`;
  log.info(note);
  await appendSummary(`\n${note}\n`, log);
}
