import type { FieldPath } from '../model/json.js';
import type { Finding } from '../model/policy.js';
import type { Resource, UnknownField } from '../model/resource.js';
import { isProblem } from './findings.js';

/** The stand-in, such as an unresolved `${DOMAIN}`, that a field is, holds or lies in. */
export function standInAt({ unknowns }: Resource, path: FieldPath): UnknownField | undefined {
  return unknowns?.find((unknown) => unknown.path.every((step, index) => index >= path.length || path[index] === step));
}

/** A failure that rests on a stand-in says nothing of the real value. */
export function withoutGuesses(findings: readonly Finding[], resource: Resource): readonly Finding[] {
  if (!resource.unknowns?.length) return findings;
  return findings.map((finding) => {
    const { rule, policyLocation, field } = finding.verdict;
    const standIn = isProblem(finding) ? standInAt(resource, field ?? []) : undefined;
    return standIn
      ? { ...finding, verdict: { outcome: 'unevaluated', rule, policyLocation, field, message: standIn.reason } }
      : finding;
  });
}
