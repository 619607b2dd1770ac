import { requirementsOf } from '../../../kube/selector.js';
import { hasWildcard, wildcardMatches } from '../../../kube/wildcard.js';
import { field, type Json, objectAt, stringAt, stringsAt } from '../../../model/json.js';
import { type Node, nodeAt } from '../../../model/node.js';
import { related } from '../../../model/origin.js';
import { parseKindSelector } from '../../classic/match/kind-selector.js';
import { filtersOf, listedIn } from '../../classic/match/selection.js';
import { conditionsIn, filled, targetsOf } from './parts.js';
import type { PolicyLint } from './policy-lint.js';

/** Warns when `exclude` or a precondition seems meant for the targets, though it only picks the trigger. */
export function checkTargets(rule: Node, lint: PolicyLint): void {
  for (const target of targetsOf(rule)) {
    if (filled(target, 'preconditions') || isPinned(target, 'name')) continue;
    const kind = stringAt(target.value, 'kind') ?? '';
    const isOwnKind = listsKind(listedIn(field(rule.value, 'match'), 'kinds'), kind);
    const warn = (at: Node, what: string, remedy: string) => {
      const message = `${what} only the resource that triggers this rule, not its targets: every ${kind} is still mutated. To leave some alone, add this to the target: preconditions: ${remedy}`;
      lint.warn('exclude-ignores-targets', at, message, [related(target.origin, 'the target')]);
    };
    const [exclude, preconditions] = [filled(rule, 'exclude'), nodeAt(rule, 'preconditions')];
    const remedy = exclude && negationOf(exclude.value, target, isOwnKind);
    if (remedy) warn(exclude, 'exclude picks', remedy);
    const aboutTrigger = conditionsIn(preconditions).filter(({ value }) =>
      readsIdentity(stringAt(value, 'key') ?? '', target),
    );
    if (preconditions && isOwnKind && aboutTrigger.length > 0) {
      const moved = aboutTrigger.map(({ value }) => JSON.stringify(value).replaceAll('request.object.', 'target.'));
      warn(
        preconditions,
        "The rule's preconditions pick",
        `{${filled(preconditions, 'any') ? 'any' : 'all'}: [${moved.join(', ')}]}`,
      );
    }
  }
}

/** Whether the target has one name, or namespace, which may follow the trigger's. */
function isPinned(target: Node, key: 'name' | 'namespace'): boolean {
  const text = stringAt(target.value, key) ?? '';
  return text.includes('{{') || (text !== '' && !hasWildcard(text));
}

function listsKind(kinds: readonly string[], kind: string): boolean {
  return kinds.some((text) => wildcardMatches(parseKindSelector(text).kind, kind));
}

function readsIdentity(key: string, target: Node): boolean {
  const part = /request\.object\.metadata\.(namespace|name|labels|annotations)\b/.exec(key)?.[1];
  if (part === 'namespace') return !isPinned(target, 'namespace');
  return part !== undefined && !filled(target, 'selector');
}

/** Preconditions that hold for the targets which the `exclude` block does not describe. */
function negationOf(exclude: Json, target: Node, isOwnKind: boolean): string | undefined {
  const { mode, filters } = filtersOf(exclude);
  const escapes = filters
    .map((filter) => escapesFrom(field(filter, 'resources'), target, isOwnKind))
    .filter((ways) => ways.length > 0);
  if (escapes.length === 0) return undefined;
  if (mode === 'all' && escapes.flat().length > 1) return `{any: [${escapes.flat().join(', ')}]}`;
  // Conditions do not nest, so only one entry with several criteria can be put into them.
  const simple = escapes.filter((ways) => ways.length === 1).flat();
  const [compound, ...others] = escapes.filter((ways) => ways.length > 1);
  const parts = [simple.length > 0 && `all: [${simple.join(', ')}]`, compound && `any: [${compound.join(', ')}]`];
  return `{${parts.filter(Boolean).join(', ')}}${others.length > 0 ? ', and likewise for the other entries of exclude' : ''}`;
}

/** The conditions under each of which a target falls outside one entry of `exclude`. */
function escapesFrom(resources: Json | undefined, target: Node, isOwnKind: boolean): string[] {
  const kind = stringAt(target.value, 'kind') ?? '';
  const kinds = stringsAt(resources, 'kinds');
  if (kinds.length > 0 && !listsKind(kinds, kind)) return [];
  const outside = (path: string, values: readonly string[]) =>
    values.length > 0 ? [condition(path, 'AllNotIn', values)] : [];
  const namespaces = isPinned(target, 'namespace') ? [] : stringsAt(resources, 'namespaces');
  const byNamespace = outside(kind === 'Namespace' ? 'name' : 'namespace', namespaces);
  if (kinds.length === 0 && !isOwnKind) return byNamespace;
  const entry = (map: string, key: string) => `${map}.${JSON.stringify(key)} || ''`;
  const byLabel = requirementsOf(filled(target, 'selector') ? undefined : field(resources, 'selector')).map(
    ({ key, operator, values }) => {
      const wanted = values.length > 0 ? values : ['?*'];
      return condition(entry('labels', key), operator === 'In' || operator === 'Exists' ? 'AllNotIn' : 'AnyIn', wanted);
    },
  );
  return [
    ...outside('name', [...stringsAt(resources, 'names'), stringAt(resources, 'name') ?? []].flat()),
    ...byNamespace,
    ...byLabel,
    ...Object.entries(objectAt(resources, 'annotations') ?? {}).flatMap(([key, value]) =>
      outside(entry('annotations', key), [String(value)]),
    ),
  ];
}

function condition(path: string, operator: string, values: readonly string[]): string {
  return `{key: ${JSON.stringify(`{{ target.metadata.${path} }}`)}, operator: ${operator}, value: ${JSON.stringify(values)}}`;
}
