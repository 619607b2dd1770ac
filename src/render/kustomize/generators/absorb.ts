import { MapNode, type Node, originAt } from '../../../model/node.js';
import { ORIGIN } from '../build-metadata.js';
import { mapValues } from '../config/field-spec.js';
import { describeId, sameId } from '../identity.js';
import { historyWith, Item } from '../item.js';
import type { Accumulation } from '../layer.js';
import {
  annotationsOf,
  asStrings,
  isNull,
  mapIn,
  stringNode,
  textIn,
  withMetadata,
  withStringMap,
} from '../node-fields.js';
import { renderError } from '../render-error.js';

/** Adds a generated item, or merges it into or puts it over an earlier one, as the entry's `behavior` says. */
export function absorb(gathered: Accumulation, item: Item, entry: MapNode): void {
  const behavior = textIn(entry, 'behavior');
  const needsOld = behavior === 'merge' || behavior === 'replace';
  const matches = gathered.items.filter((other) => other.wasEver((id) => sameId(id, item.id)));
  const [old] = matches;
  const fail = (problem: string) =>
    renderError(
      originAt(entry, 'behavior'),
      `${describeId(item.id)} ${problem}`,
      matches.map((match) => match.definition('Defined here')),
    );
  if (!old) {
    if (needsOld && !gathered.isPartial)
      throw fail(
        `is in no base, so there is nothing to ${behavior}. Match the base's name and namespace, or remove "behavior".`,
      );
    gathered.items = [...gathered.items, item];
    return;
  }
  if (matches.length > 1)
    throw fail('could be any of several resources. Use the name or the namespace that only one has.');
  if (!needsOld) throw fail('already exists. Set `behavior: merge` or `behavior: replace`, or choose another name.');
  const node = behavior === 'merge' ? withDataOf(old.node, item.node) : item.node;
  const history = historyWith({ needsHash: old.history.needsHash && item.history.needsHash }, old.history);
  gathered.items = gathered.items.with(gathered.items.indexOf(old), new Item(withMetadataOf(old.node, node), history));
}

function overlaid(old: Node | undefined, next: Node | undefined, key: string): MapNode | undefined {
  const [below, above] = [mapIn(old, key), mapIn(next, key)];
  const entries = new Map([...(below?.entries ?? []), ...(above?.entries ?? [])]);
  const origin = (below ?? above)?.origin;
  return origin && entries.size > 0 ? new MapNode(entries, origin) : undefined;
}

function withDataOf(old: MapNode, next: MapNode): MapNode {
  let node = next.withOrigin(old.origin);
  for (const key of ['data', 'binaryData']) {
    const data = overlaid(old, next, key);
    node = data ? node.with(key, asStrings(mapValues(data, blankIfNull))) : node.without(key);
  }
  const firstOrigin = annotationsOf(old).get(ORIGIN);
  return firstOrigin ? withMetadata(node, 'annotations', annotationsOf(node).with(ORIGIN, firstOrigin)) : node;
}

function blankIfNull(value: Node): Node {
  return isNull(value) ? stringNode('', value.origin) : value;
}

function withMetadataOf(old: MapNode, next: MapNode): MapNode {
  const [below, above] = [mapIn(old, 'metadata'), mapIn(next, 'metadata')];
  let node = next;
  for (const key of ['labels', 'annotations'] as const)
    node = withStringMap(withMetadata(node, key, overlaid(below, above, key)), key);
  for (const key of ['name', 'namespace'])
    node = withMetadata(node, key, textIn(below, key) ? below?.get(key) : undefined);
  return node;
}
