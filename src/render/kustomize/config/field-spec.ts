import { ListNode, MapNode, type Node, ScalarNode } from '../../../model/node.js';
import type { Origin } from '../../../model/origin.js';
import { type Gvk, gvkIn, isSelected } from '../identity.js';
import type { Item } from '../item.js';
import { flagIn, isNull, mapsIn, textIn } from '../node-fields.js';
import { renderError } from '../render-error.js';

/** A field of some kinds. `path` is split on slashes, and passes through every item of a list. */
export interface FieldSpec extends Gvk {
  readonly path: string;
  readonly create?: boolean;
  /** Absent for kustomize's defaults. */
  readonly origin?: Origin;
}

export type FieldSpecs = readonly FieldSpec[];

export interface FieldEdit {
  /** What to put where a spec with `create` finds nothing; without it, nothing is created. */
  readonly create?: { readonly kind: 'map' | 'scalar'; readonly origin: Origin };
  change(field: Node): Node;
}

interface Step {
  readonly key: string;
  readonly isList: boolean;
  readonly isValid: boolean;
}

const steps = new WeakMap<FieldSpec, readonly Step[]>();
const byKind = new WeakMap<FieldSpecs, Map<string, FieldSpecs>>();

export function fieldSpecsIn(node: Node | undefined, key: string): FieldSpec[] {
  return mapsIn(node, key).map((spec) => ({
    ...gvkIn(spec),
    path: textIn(spec, 'path'),
    create: flagIn(spec, 'create'),
    origin: spec.origin,
  }));
}

/** Splits at each delimiter that no backslash escapes. A leading delimiter is ignored. */
export function splitPath(path: string, delimiter: string): string[] {
  const parts: string[] = [];
  for (const part of (path.startsWith(delimiter) ? path.slice(1) : path).split(delimiter)) {
    if (parts.at(-1)?.endsWith('\\')) parts.push(`${parts.pop()?.slice(0, -1)}${delimiter}${part}`);
    else parts.push(part);
  }
  return parts;
}

function stepsOf(spec: FieldSpec): readonly Step[] {
  let known = steps.get(spec);
  if (!known) {
    known = splitPath(spec.path, '/').map((part) => ({
      key: part.replace(/\[]$/, ''),
      isList: part.endsWith('[]'),
      isValid: !/^(\d*|\[.*)$/.test(part),
    }));
    steps.set(spec, known);
  }
  return known;
}

/** The specs that can apply to a kind, in their order. */
export function specsOfKind<T extends FieldSpec>(specs: readonly T[], kind: string): readonly T[];
export function specsOfKind(specs: FieldSpecs, kind: string): FieldSpecs {
  const index = byKind.get(specs) ?? new Map<string, FieldSpecs>();
  let found = index.get(kind);
  if (!found) {
    found = specs.filter((spec) => !spec.kind || spec.kind === kind);
    byKind.set(specs, index.set(kind, found));
  }
  return found;
}

/** Edits every field of the item that one of the specs names. */
export function editFields(
  item: Item,
  specs: FieldSpecs,
  edit: FieldEdit,
  applies?: (spec: FieldSpec) => boolean,
): Item {
  const { id } = item;
  let { node } = item;
  for (const spec of specsOfKind(specs, id.kind))
    if (isSelected(id, spec) && applies?.(spec) !== false) node = editField(node, spec, edit);
  return item.withNode(node);
}

/** Edits the spec's field whatever the object's kind. */
export function editField(object: MapNode, spec: FieldSpec, edit: FieldEdit): MapNode {
  const edited = descend(object, stepsOf(spec), 0, spec, edit);
  return edited.kind === 'map' ? edited : object;
}

function descend(node: Node, path: readonly Step[], depth: number, spec: FieldSpec, edit: FieldEdit): Node {
  const step = path[depth];
  if (!step) return edit.change(node);
  if (node.kind === 'list') return mapItems(node, (item) => descend(item, path, depth, spec, edit));
  if (node.kind === 'scalar') {
    if (node.value === null) return node;
    const message = `kustomize looks for ${spec.path}, but "${path[depth - 1]?.key}" holds a plain value. Make it a map or a list.`;
    throw renderError(node.origin, message);
  }
  if (!step.isValid)
    throw renderError(
      spec.origin ?? node.origin,
      `The field path "${spec.path}" has an empty part, an index or a filter. Name only keys: a path reaches every item of a list.`,
    );
  const found = node.get(step.key);
  let child = found;
  const create = spec.create && !step.isList ? edit.create : undefined;
  if (create && (!child || isNull(child))) {
    const isScalar = depth === path.length - 1 && create.kind === 'scalar';
    child = isScalar ? new ScalarNode('', create.origin) : new MapNode(new Map(), create.origin);
  } else if (child && step.isList && isNull(child)) child = new ListNode([], child.origin);
  if (!child) return node;
  const edited = descend(child, path, depth + 1, spec, edit);
  return edited === found ? node : node.with(step.key, edited);
}

/** The same list when no item changes. */
export function mapItems(list: ListNode, change: (item: Node) => Node): ListNode {
  let items: Node[] | undefined;
  list.items.forEach((item, index) => {
    const changed = change(item);
    if (changed === item) return;
    items ??= [...list.items];
    items[index] = changed;
  });
  return items ? new ListNode(items, list.origin) : list;
}

/** The same map when no value changes. */
export function mapValues(map: MapNode, change: (value: Node, key: string) => Node): MapNode {
  let entries: Map<string, Node> | undefined;
  map.entries.forEach((value, key) => {
    const changed = change(value, key);
    if (changed === value) return;
    entries ??= new Map(map.entries);
    entries.set(key, changed);
  });
  return entries ? new MapNode(entries, map.origin) : map;
}

export function requireScalar(field: Node, role: string): ScalarNode {
  if (field.kind === 'scalar') return field;
  throw renderError(
    field.origin,
    `kustomize sets ${role} here, so this must be a plain value and not a ${field.kind}.`,
  );
}

/** Adds the specs that no earlier one stands for. As in kustomize, a narrow spec hides a later, wider one. */
export function mergeSpecs(first: FieldSpecs, second: FieldSpecs): FieldSpecs {
  const merged: FieldSpec[] = [];
  const byPath = new Map<string, FieldSpec[]>();
  const add = (spec: FieldSpec) => {
    merged.push(spec);
    byPath.set(spec.path, [...(byPath.get(spec.path) ?? []), spec]);
  };
  first.forEach(add);
  for (const spec of second) {
    const same = byPath.get(spec.path)?.find((known) => isSelected(known, spec));
    if (!same) add(spec);
    else if (Boolean(same.create) !== Boolean(spec.create)) {
      const at = spec.origin ?? same.origin ?? { file: '', line: 1 };
      throw renderError(
        at,
        `Another field spec for ${spec.path}, perhaps a default, differs in "create". Make them agree, or remove this one.`,
      );
    }
  }
  return merged;
}
