import type { History } from '../git/history.js';
import type { Commits } from '../github/change-view.js';
import type { StepLog } from '../github/step-log.js';
import { eventLacks, type PullRequest, type Workflow } from '../github/workflow.js';
import { SetupError } from '../model/diagnostic.js';

/** Finds, and fetches, the commits to compare. `baseRef` is the input `base`. */
export function commitsFor(workflow: Workflow, baseRef: string | undefined, history: History, log: StepLog): Commits {
  const { trigger, pull } = workflow;
  if (trigger.kind === 'pull_request_target') return mergeAsData(workflow, trigger.pull, baseRef, history);
  const evaluated = history.commitOf('HEAD');
  if (!evaluated) throw new SetupError('git cannot read the checkout. Install git, and run actions/checkout first.');
  const merge = pull && testMergeOf(workflow, pull, evaluated, history, log);
  const commits = { evaluated, shown: merge?.shown ?? evaluated };
  if (baseRef) return { ...commits, base: history.mergeBase(history.resolve(baseRef), evaluated) };
  if (merge) return merge;
  if (pull) return { ...commits, base: history.mergeBase(baseOf(pull, history), evaluated) };
  if (trigger.kind === 'merge_group') {
    history.require(trigger.base);
    return { ...commits, base: trigger.base };
  }
  if (trigger.kind !== 'push') return commits;
  if (trigger.before && history.obtain(trigger.before)) return { ...commits, base: trigger.before };
  log.say('notice', 'This push has no earlier commit to compare with, so everything is checked and counts as new.');
  return commits;
}

function baseOf({ base, baseBranch }: PullRequest, history: History): string {
  if (!base && !baseBranch) throw eventLacks('pull_request.base');
  if (!base) return history.resolve(baseBranch);
  history.require(base);
  return base;
}

/** The default checkout. Its first parent is the base, which the event's own `base.sha` can lag behind. */
function testMergeOf(workflow: Workflow, pull: PullRequest, evaluated: string, history: History, log: StepLog) {
  if (evaluated !== workflow.sha || evaluated === pull.head) return undefined;
  const [base, shown, third] = history.parentsOf(evaluated);
  if (!base || !shown || third) return undefined;
  if (pull.head && shown !== pull.head)
    log.say('warning', `GitHub's merge commit is stale: it holds ${shown}, not ${pull.head}. Push again to renew it.`);
  history.require(base, shown);
  return { evaluated, shown, base };
}

/**
 * Merges the pull request without checking it out. Judging its head alone would let a branch that starts from an old
 * commit choose that commit's policies.
 */
function mergeAsData(workflow: Workflow, pull: PullRequest, baseRef: string | undefined, history: History): Commits {
  if (!pull.head) throw eventLacks('pull_request.head.sha');
  const tip = pull.baseBranch === workflow.defaultBranch ? workflow.sha : undefined;
  const base = baseRef ? history.resolve(baseRef) : tip || baseOf(pull, history);
  history.require(base, pull.head);
  return { evaluated: history.merge(base, pull.head), shown: pull.head, base };
}
