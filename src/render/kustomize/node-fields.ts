import { inStyleOf } from '../../kube/patch/strategic-merge.js';
import { childOf, itemsAt, MapNode, type Node, ScalarNode } from '../../model/node.js';
import type { Origin } from '../../model/origin.js';
import { readsAsOtherType } from '../../yaml/write-string.js';

export type Pairs = ReadonlyMap<string, Node>;

const NO_PAIRS: Pairs = new Map();

export function isNull(node: Node | undefined): boolean {
  return node?.kind === 'scalar' && node.value === null;
}

/** A field's text as written; empty when it is missing, null or no scalar. */
export function textIn(node: Node | undefined, key: string): string {
  return scalarIn(node, key)?.text ?? '';
}

/** A scalar field that is set: neither null nor empty. */
export function scalarIn(node: Node | undefined, key: string): ScalarNode | undefined {
  const child = childOf(node, key);
  return child?.kind === 'scalar' && child.value !== null && child.text !== '' ? child : undefined;
}

export function flagIn(node: Node | undefined, key: string): boolean {
  return childOf(node, key)?.value === true;
}

export function mapIn(node: Node | undefined, key: string): MapNode | undefined {
  const child = childOf(node, key);
  return child?.kind === 'map' ? child : undefined;
}

export function pairsIn(node: Node | undefined, key: string): Pairs {
  return mapIn(node, key)?.entries ?? NO_PAIRS;
}

export function mapsIn(node: Node | undefined, key: string): MapNode[] {
  return itemsAt(node, key).filter((item) => item.kind === 'map');
}

export function scalarsIn(node: Node | undefined, key: string): ScalarNode[] {
  return itemsAt(node, key).filter((item) => item.kind === 'scalar');
}

/** Leaves out the fields that are undefined. */
export function mapOf(fields: Readonly<Record<string, Node | undefined>>, origin: Origin): MapNode {
  const entries = new Map<string, Node>();
  for (const [key, child] of Object.entries(fields)) if (child) entries.set(key, child);
  return new MapNode(entries, origin);
}

/** A string as kustomize sets it, over `old` if there is one. Its quotes matter to later merge patches. */
export function stringNode(text: string, origin: Origin, old?: Node): ScalarNode {
  const node = new ScalarNode(text, origin, 'str', text, readsAsOtherType(text) ? 'double' : 'plain');
  return old?.kind === 'scalar' ? inStyleOf(old, node) : node;
}

/** kustomize reads labels, annotations and data as text: `1.0` stays "1.0", and a map or list becomes empty. */
export function asStrings(map: MapNode): MapNode {
  let entries: Map<string, Node> | undefined;
  for (const [key, child] of map.entries) {
    if (child.kind === 'scalar' && child.tag === 'str' && child.style !== 'folded') continue;
    entries ??= new Map(map.entries);
    entries.set(key, stringNode(child.kind === 'scalar' ? child.text : '', child.origin));
  }
  return entries ? new MapNode(entries, map.origin) : map;
}

/** Replaces one field of `metadata`; an empty or undefined value removes it. */
export function withMetadata(object: MapNode, key: string, value: Node | undefined): MapNode {
  const isEmpty = !value || (value.kind === 'map' && value.entries.size === 0);
  const metadata = mapIn(object, 'metadata');
  if (isEmpty) return metadata ? object.with('metadata', metadata.without(key)) : object;
  return object.with('metadata', (metadata ?? new MapNode(NO_PAIRS, value.origin)).with(key, value));
}

/** Turns labels or annotations into strings, and removes the field when there are none. */
export function withStringMap(object: MapNode, key: 'labels' | 'annotations'): MapNode {
  const map = childOf(object.get('metadata'), key);
  return map ? withMetadata(object, key, map.kind === 'map' ? asStrings(map) : undefined) : object;
}

export function annotationsOf(object: MapNode): MapNode {
  return mapIn(object.get('metadata'), 'annotations') ?? new MapNode(NO_PAIRS, object.origin);
}
