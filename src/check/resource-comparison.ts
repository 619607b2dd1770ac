import { isProblem, mergeRequests, placeKey, ruleKey } from '../compare/findings.js';
import { matchFindings } from '../compare/sameness.js';
import { withoutGuesses } from '../compare/stand-ins.js';
import type { Finding } from '../model/policy.js';
import type { Admitted, ClusterJudge } from './cluster-judge.js';

/** What the requests for one resource find, set against what the base finds. */
export interface Compared {
  readonly findings: readonly Finding[];
  /** The request that the change really makes: the UPDATE of an edited resource, else the CREATE. */
  readonly request: Admitted;
  /** The base's problems that are no more. */
  readonly fixed: readonly Finding[];
  isExisting(finding: Finding): boolean;
  /** Whether the cluster would refuse the request for this finding, however old it is. */
  isRefused(finding: Finding): boolean;
}

/** For a resource that has no counterpart, or one that is sure to give the same findings. */
export function uncompared(created: Admitted, isAsBefore: boolean): Compared {
  const findings = withoutGuesses(created.findings, created.subject.resource);
  return { findings, request: created, fixed: [], isExisting: () => isAsBefore, isRefused: () => false };
}

export function compareResource(
  created: Admitted,
  before: Admitted,
  isEdited: boolean,
  head: ClusterJudge,
  base: ClusterJudge,
): Compared {
  const { subject } = created;
  // A new hash suffix makes it another object, which the change creates.
  const isRenamed = before.subject.id.name !== subject.id.name;
  const updated = isEdited && !isRenamed ? head.update(subject, before) : undefined;
  const findings = withoutGuesses(
    updated ? mergeRequests(created.findings, updated.findings) : created.findings,
    subject.resource,
  );
  const { existing, gone } = matchFindings(findings, withoutGuesses(before.findings, before.subject.resource));

  // What only an UPDATE shows is old when applying the base again would show it too.
  const onUpdateOnly = findings.filter(
    (finding) => finding.operation === 'UPDATE' && isProblem(finding) && !existing.has(finding),
  );
  if (onUpdateOnly.length > 0) {
    for (const finding of matchFindings(onUpdateOnly, base.update(before.subject, before).findings).existing)
      existing.add(finding);
  }
  const refusals = new Set(
    updated?.findings.filter((finding) => isProblem(finding) && !finding.verdict.toleratesExisting).map(placeKey),
  );
  return {
    findings,
    request: updated ?? created,
    fixed: stillGone(gone, findings),
    isExisting: (finding) => existing.has(finding),
    isRefused: (finding) => isRenamed || (refusals.size > 0 && refusals.has(placeKey(finding))),
  };
}

/** A failure is not fixed while its field fails with another value, or while its rule cannot be evaluated. */
function stillGone(gone: readonly Finding[], findings: readonly Finding[]): Finding[] {
  const problems = gone.filter(isProblem);
  if (problems.length === 0) return [];
  const failing = new Set(findings.filter(isProblem).map(placeKey));
  const undecided = new Set(
    findings.filter(({ verdict }) => verdict.outcome === 'unevaluated' || verdict.outcome === 'error').map(ruleKey),
  );
  return problems.filter((finding) => !failing.has(placeKey(finding)) && !undecided.has(ruleKey(finding)));
}
