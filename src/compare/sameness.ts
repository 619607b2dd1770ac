import { groupBy } from '../model/group-by.js';
import { type FieldPath, isList, isObject, type Json, valueAt } from '../model/json.js';
import type { Finding } from '../model/policy.js';
import { fieldKey, isProblem, placeKey, ruleKey, withoutHashSuffixes } from './findings.js';

export interface Matched<T> {
  /** The head's items that the base has too. */
  readonly existing: Set<T>;
  /** The base's items that the head does not have. */
  readonly gone: T[];
}

/** Each of the base's items excuses one of the head's. */
export function matchUp<T>(head: readonly T[], base: readonly T[], keyOf: (item: T) => string): Matched<T> {
  const unmatched = groupBy(base, keyOf);
  const existing = new Set(
    head.filter((item) => unmatched.size > 0 && unmatched.get(keyOf(item))?.shift() !== undefined),
  );
  return { existing, gone: [...unmatched.values()].flat() };
}

/** Two failures are the same when they are on the same field, with the same offending value and the same action. */
export function matchFindings(head: readonly Finding[], base: readonly Finding[]): Matched<Finding> {
  const exact = matchUp(head, base, (finding) => `${placeKey(finding)}\0${substanceOf(finding)}`);
  const isOnField = ({ verdict }: Finding) => verdict.outcome === 'failed' && Boolean(verdict.field?.length);
  const [open, old] = [
    head.filter((finding) => isOnField(finding) && !exact.existing.has(finding)),
    exact.gone.filter(isOnField),
  ];
  if (open.length === 0 || old.length === 0) return exact;

  // A reworded expression is another check, but the same failure.
  const reworded = matchUp(
    open,
    old,
    (finding) => `${ruleKey(finding)}\0${fieldKey(finding)}\0${substanceOf(finding)}`,
  );
  const gone = new Set([...exact.gone.filter((finding) => !isOnField(finding)), ...reworded.gone]);
  for (const finding of open) {
    const sameLack = reworded.existing.has(finding)
      ? undefined
      : reworded.gone.find((other) => lacksTheSame(finding, other));
    if (sameLack) gone.delete(sameLack);
    if (sameLack || reworded.existing.has(finding)) exact.existing.add(finding);
  }
  return { existing: exact.existing, gone: [...gone] };
}

/** A field that was missing along with its parent is still the same missing field once the parent is there. */
function lacksTheSame(finding: Finding, old: Finding): boolean {
  const isMissing = ({ object, verdict }: Finding) => valueAt(object, ...(verdict.field ?? [])) === undefined;
  const [now, before] = [fieldKey(finding), fieldKey(old)];
  const isBelow = now.startsWith(`${before}.`) || now.startsWith(`${before}[`);
  const isSameCheck = ruleKey(finding) === ruleKey(old) && finding.verdict.check === old.verdict.check;
  return (
    isBelow && isSameCheck && finding.verdict.action === old.verdict.action && isMissing(finding) && isMissing(old)
  );
}

function substanceOf(finding: Finding): string {
  if (!isProblem(finding)) return '';
  const { outcome, field = [], offending, action, message } = finding.verdict;
  const value = offending !== undefined ? offending : offendingAt(finding.object, field);
  const what = outcome === 'error' ? message.replace(/\[\d+\]/g, '') : value === undefined ? '' : canonical(value);
  return `${action}\0${withoutHashSuffixes(what)}`;
}

/** A field that gathers many unrelated things, as `labels` or a container does, is a place and not a value. */
function offendingAt(object: Json, field: FieldPath): Json | undefined {
  const value = valueAt(object, ...field);
  const last = field.at(-1);
  if (last === undefined || ['metadata', 'labels', 'annotations', 'spec', 'template'].includes(String(last)))
    return undefined;
  const holdsContainer = (candidate: Json | undefined) => valueAt(candidate, 'image') !== undefined;
  return holdsContainer(value) || (isList(value) && value.some(holdsContainer)) ? undefined : value;
}

function canonical(value: Json): string {
  if (isList(value)) return `[${value.map(canonical).join()}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, child]) => `${JSON.stringify(key)}:${canonical(child)}`);
  return `{${entries.sort().join()}}`;
}
