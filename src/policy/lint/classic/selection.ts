import { hasWildcard } from '../../../kube/wildcard.js';
import { jsonEquals, stringAt, stringsAt } from '../../../model/json.js';
import { itemsAt, type Node, nodeAt } from '../../../model/node.js';
import { filled, filtersIn, forEachText, present } from './parts.js';
import type { PolicyLint } from './policy-lint.js';

const USER_FIELDS = ['subjects', 'roles', 'clusterRoles'];
const LABEL_NAME = /^(?:[A-Za-z\d](?:[\w.-]{0,61}[A-Za-z\d])?)$/;
const LABEL_PREFIX = /^[a-z\d](?:[a-z\d.-]{0,251}[a-z\d])?\//;

/** What Kyverno refuses in `match` and `exclude`. */
export function checkSelection(rule: Node, lint: PolicyLint): void {
  const [match, exclude] = [present(rule, 'match'), present(rule, 'exclude')];
  for (const [name, block] of [
    ['match', match],
    ['exclude', exclude],
  ] as const) {
    if (!block) continue;
    const form = ['any', 'all', 'resources'].filter((key) => filled(block, key));
    lint.atMostOne(block, name, form);
    forEachText(block, /\{\{[^{}]*\}\}/, (_, node) =>
      lint.error(node, `${name} cannot hold variables. Use a precondition.`),
    );
    for (const filter of filtersIn(block)) checkFilter(filter, rule, lint);
  }
  for (const filter of filtersIn(match)) {
    if (!filled(filter, 'resources', 'kinds')) lint.error(filter, 'Each entry of match needs resources.kinds.');
  }
  checkOverlap(match, exclude, lint);
}

function checkOverlap(match: Node | undefined, exclude: Node | undefined, lint: PolicyLint): void {
  if (exclude && filled(match, 'any') && jsonEquals(exclude.value, { any: [] })) {
    lint.error(exclude, 'Kyverno refuses an exclude whose "any" is empty. Remove it.');
  }
  // Kyverno looks for this under `any`, and in blocks with neither `any` nor `all`.
  if (filled(match, 'all') || filled(exclude, 'all') || !filled(match, 'any') !== !filled(exclude, 'any')) return;
  for (const filter of filtersIn(filled(exclude))) {
    if (filtersIn(match).some(({ value }) => jsonEquals(value, filter.value))) {
      lint.error(filter, 'This excludes exactly what an entry of match selects. Remove both, or narrow this one.');
    }
  }
}

export function userConditionIn(filter: Node): Node | undefined {
  return USER_FIELDS.map((key) => filled(filter, key)).find(Boolean);
}

function checkFilter(filter: Node, rule: Node, lint: PolicyLint): void {
  checkUsers(filter, lint);
  const user = userConditionIn(filter);
  if (user && lint.background)
    lint.error(user, 'A background scan has no user to match. Set spec.background to false.');
  const resources = present(filter, 'resources');
  if (!resources) return;
  lint.atMostOne(resources, 'resources', ['name', 'names']);
  for (const item of ['kinds', 'names', 'namespaces', 'operations'].flatMap((list) => itemsAt(resources, list))) {
    if (item.value === null) lint.error(item, 'This item is empty. Fill it in, or remove it.');
  }
  const namespaces = filled(resources, 'namespaces');
  if (namespaces && lint.kind === 'Policy') {
    lint.error(namespaces, 'A Policy applies to its own namespace only. Remove namespaces, or use a ClusterPolicy.');
  }
  const selector = present(resources, 'selector');
  if (selector) checkSelector(selector, lint);
  for (const expression of itemsAt(resources, 'namespaceSelector', 'matchExpressions'))
    checkValueCount(expression, lint);
  const kinds = nodeAt(resources, 'kinds');
  if (kinds && stringsAt(kinds.value).includes('*')) checkAnyKind(kinds, rule, lint);
}

function checkUsers(filter: Node, lint: PolicyLint): void {
  for (const subject of itemsAt(filter, 'subjects')) {
    const kind = stringAt(subject.value, 'kind');
    if (kind === 'ServiceAccount') {
      if (!present(subject, 'namespace')) lint.error(subject, 'A ServiceAccount subject needs a namespace.');
    } else if (kind !== 'User' && kind !== 'Group')
      lint.error(subject, 'A subject must be a User, Group or ServiceAccount.');
  }
  for (const role of itemsAt(filter, 'roles')) {
    if (String(role.value).split(':').length !== 2) lint.error(role, 'Write a role as NAMESPACE:NAME.');
  }
}

function checkSelector(selector: Node, lint: PolicyLint): void {
  const [labels, expressions] = [nodeAt(selector, 'matchLabels'), itemsAt(selector, 'matchExpressions')];
  const entries = labels?.kind === 'map' ? [...labels.entries] : [];
  if (entries.length + expressions.length === 0)
    lint.error(selector, 'The selector is empty. Fill it in, or remove it.');
  // Kyverno checks nothing else in a selector that uses wildcards.
  if (entries.some(([key, { value }]) => hasWildcard(key + value))) return;
  for (const [key, node] of entries) checkLabel(node, key, [String(node.value ?? '')], lint);
  for (const expression of expressions) {
    checkValueCount(expression, lint);
    checkLabel(expression, stringAt(expression.value, 'key') ?? '', stringsAt(expression.value, 'values'), lint);
  }
}

function checkLabel(at: Node, key: string, values: readonly string[], lint: PolicyLint): void {
  const texts = [key.replace(LABEL_PREFIX, ''), ...values.filter((value) => value !== '')];
  const bad = texts.find((text) => !LABEL_NAME.test(text) && !text.includes('{{'));
  if (bad === undefined) return;
  lint.error(
    at,
    `"${bad}" cannot be part of a label. Use up to 63 letters, digits, "-", "_" and "."; wildcards work in matchLabels only.`,
  );
}

function checkValueCount(expression: Node, lint: PolicyLint): void {
  const operator = stringAt(expression.value, 'operator') ?? '';
  const needsValues = operator.endsWith('In');
  if (needsValues === Boolean(filled(expression, 'values'))) return;
  lint.error(expression, `The operator ${operator} ${needsValues ? 'needs' : 'takes no'} values.`);
}

function checkAnyKind(kinds: Node, rule: Node, lint: PolicyLint): void {
  if (lint.background) lint.error(kinds, 'A background scan cannot cover the kind "*". Set spec.background to false.');
  if (itemsAt(kinds).length > 1) lint.error(kinds, 'The kind "*" must stand alone.');
  if (filled(rule, 'generate') || filled(rule, 'verifyImages') || present(rule, 'validate', 'foreach')) {
    lint.error(kinds, 'generate, verifyImages and validate.foreach cannot be used with the kind "*". List the kinds.');
  }
  const patterns = [
    nodeAt(rule, 'validate', 'pattern'),
    nodeAt(rule, 'mutate', 'patchStrategicMerge'),
    ...itemsAt(rule, 'validate', 'anyPattern'),
  ];
  for (const [key, node] of patterns.flatMap((pattern) => (pattern?.kind === 'map' ? [...pattern.entries] : []))) {
    if (key !== 'metadata')
      lint.error(node, `A rule on the kind "*" can only touch metadata, not ${key}. List the kinds.`);
  }
}
