import { isList, isObject, type Json, valueAt } from '../model/json.js';
import type { Finding, Outcome } from '../model/policy.js';
import { idOf } from '../model/resource.js';
import { fieldName } from './field-name.js';

/** The suffix that kustomize's generators add, which is no part of a finding's identity. */
const HASH_SUFFIX = /-[2456789bcdfghkmt]{10}\b/g;

/** When two requests give one rule different outcomes, the earlier here is the one to report. */
const SIGNIFICANCE: readonly Outcome[] = [
  'failed',
  'error',
  'unevaluated',
  'mutated',
  'generated',
  'passed',
  'excluded',
  'skipped',
];

export function isProblem({ verdict }: Finding): boolean {
  return verdict.outcome === 'failed' || verdict.outcome === 'error';
}

export function ruleKey({ policy, verdict }: Finding): string {
  const target = verdict.target ? JSON.stringify(idOf(verdict.target)) : '';
  return `${policy.name}\0${verdict.rule ?? ''}\0${target}`;
}

/** The rule, its outcome and the field: no line, no list index and no value. */
export function placeKey(finding: Finding): string {
  const { outcome, check = '', field } = finding.verdict;
  return `${ruleKey(finding)}\0${outcome}\0${check}\0${field ? fieldName(finding.object, field).replace(HASH_SUFFIX, '') : ''}`;
}

/** Two findings with this key are the same one: same place, same offending value, same action. */
export function identityKey(finding: Finding): string {
  const { outcome, field, offending, action, message } = finding.verdict;
  if (outcome !== 'failed' && outcome !== 'error') return placeKey(finding);
  const value = offending !== undefined ? offending : field?.length ? valueAt(finding.object, ...field) : undefined;
  const what = outcome === 'error' ? message.replace(/\[\d+\]/g, '') : value === undefined ? '' : canonical(value);
  return `${placeKey(finding)}\0${action}\0${what.replace(HASH_SUFFIX, '')}`;
}

function canonical(value: Json): string {
  if (isList(value)) return `[${value.map(canonical).join()}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, child]) => `${JSON.stringify(key)}:${canonical(child)}`)
    .sort()
    .join()}}`;
}

/** An edited resource is admitted as a CREATE and as an UPDATE. Each finding is kept once, and every problem is kept. */
export function mergeRequests(created: readonly Finding[], updated: readonly Finding[]): Finding[] {
  const rank = (findings: readonly Finding[] = []) =>
    Math.min(...findings.map(({ verdict }) => SIGNIFICANCE.indexOf(verdict.outcome)));
  const [onCreate, onUpdate] = [groupBy(created, ruleKey), groupBy(updated, ruleKey)];
  return [...new Set([...onCreate.keys(), ...onUpdate.keys()])].flatMap((rule) => {
    const [first = [], second = []] = [onCreate.get(rule), onUpdate.get(rule)];
    const [main, other] = rank(second) < rank(first) ? [second, first] : [first, second];
    const places = new Set(main.map(placeKey));
    return [...main, ...other.filter((finding) => isProblem(finding) && !places.has(placeKey(finding)))];
  });
}

/** Overlays may render one policy in several variants. What they agree on is one finding, under the sterner action. */
export function withoutRepeats(findings: readonly Finding[]): Finding[] {
  return [...groupBy(findings, placeKey).values()].flatMap((alike) => {
    const sternest = alike.find(({ verdict }) => verdict.action === 'enforce') ?? alike[0];
    return alike.filter(({ policy }) => policy === sternest?.policy);
  });
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Splits the head's items by whether the base has the same. Each of the base's excuses one, and the rest are `gone`. */
export function matchUp<T>(
  head: readonly T[],
  base: readonly T[],
  keyOf: (item: T) => string,
): { existing: Set<T>; gone: T[] } {
  const unmatched = groupBy(base, keyOf);
  const existing = new Set(
    head.filter((item) => unmatched.size > 0 && unmatched.get(keyOf(item))?.shift() !== undefined),
  );
  return { existing, gone: [...unmatched.values()].flat() };
}
