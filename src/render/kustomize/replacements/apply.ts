import { checkGrowth } from '../../../kube/patch/growth.js';

import { ListNode, MapNode, type Node, ScalarNode } from '../../../model/node.js';
import { type RelatedLocation, related, withVia } from '../../../model/origin.js';

import { decode } from '../config/decode.js';
import { REPLACEMENT } from '../config/shapes.js';
import { describeId } from '../identity.js';
import type { Item, Items } from '../item.js';
import type { Layer } from '../layer.js';
import { flagIn, mapIn, mapsIn, scalarIn, scalarsIn } from '../node-fields.js';
import { explainingPatchErrors, renderError } from '../render-error.js';
import { Selector } from '../selector.js';
import { parseFieldPath } from './field-path.js';
import { overwritten, replaced } from './overwrite.js';
import { writeAtPath } from './path-writer.js';
import { valueOfSource } from './source.js';

/** A value that is copied on and on keeps only its latest steps. */
const MAX_STEPS = 8;

export function applyReplacements(items: Items, entries: readonly MapNode[], layer: Layer): Items {
  return entries
    .flatMap((entry) => replacementsOf(entry, layer))
    .reduce((current, replacement) => apply(current, replacement, layer), items);
}

function replacementsOf(entry: MapNode, layer: Layer): MapNode[] {
  const path = scalarIn(entry, 'path');
  if (!path) return [entry];
  if (entry.get('source') || mapsIn(entry, 'targets').length > 0)
    throw renderError(
      entry.origin,
      'A replacement is either a "path" or a "source" with "targets". Make them two entries.',
    );
  const document = layer.readDocument(path);
  if (!document && !layer.gathered.isPartial)
    throw renderError(path.origin, `${path.text} holds no replacement. Add one, or remove this entry.`);
  const replacements = document?.kind === 'list' ? document.items : document ? [document] : [];
  return replacements.map((replacement) => decode(replacement, REPLACEMENT, 'lenient'));
}

function apply(items: Items, replacement: MapNode, layer: Layer): Items {
  const [source, constant, targets] = [
    mapIn(replacement, 'source'),
    replacement.get('sourceValue'),
    mapsIn(replacement, 'targets'),
  ];
  if (!source === !constant || targets.length === 0)
    throw renderError(
      replacement.origin,
      'A replacement needs "targets" and exactly one of "source" and "sourceValue".',
    );
  const value = source ? valueOfSource(items, source, layer.gathered.isPartial) : constant;
  if (!value) return items;
  return targets.reduce((current, target) => {
    const isTarget = targetTest(target);
    const paths = scalarsIn(target, 'fieldPaths');
    if (paths.length === 0) paths.push(new ScalarNode('metadata.name', target.origin));
    const options = mapIn(target, 'options');
    return current.map((item) =>
      isTarget(item) ? paths.reduce((next, path) => copyInto(next, path, value, options), item) : item,
    );
  }, items);
}

function targetTest(target: MapNode): (item: Item) => boolean {
  const select = mapIn(target, 'select');
  if (!select)
    throw renderError(
      target.origin,
      'Each target of a replacement needs "select". Add one with the kind or name to change.',
    );
  const selector = new Selector(select);
  const rejects = mapsIn(target, 'reject').map((reject) => new Selector(reject));
  const isRejected = (item: Item) =>
    rejects.some(
      (reject) => (reject.namesLabels && reject.matchesLabels(item)) || (reject.namesId && reject.matchesAnyId(item)),
    );
  return (item) => selector.matchesAnyId(item) && selector.matchesLabels(item) && !isRejected(item);
}

function copyInto(item: Item, path: ScalarNode, source: Node, options: MapNode | undefined): Item {
  const at = path.origin;
  const value = copied(source, related(at, 'Copied by this replacement'));
  const create = flagIn(options, 'create') ? value.kind : undefined;
  const node = explainingPatchErrors(
    () => {
      const change = (field: Node, isEmbedded: boolean) =>
        isEmbedded ? overwritten(field, value) : replaced(field, value, options, at);
      const result = writeAtPath(item.node, { steps: parseFieldPath(path), at, create, change });
      checkGrowth(result, at);
      return result;
    },
    (reason) =>
      `This replacement cannot set ${path.text} in ${describeId(item.id)}: ${reason}. Correct the path or the field, or narrow "select".`,
  );
  return node.kind === 'map' ? item.withNode(node) : item;
}

/** The value at its own lines, with the replacement as a further step. Parts that were shared stay shared. */
function copied(value: Node, step: RelatedLocation, copies = new Map<Node, Node>()): Node {
  let copy = copies.get(value);
  if (copy) return copy;
  const origin = withVia({ ...value.origin, via: value.origin.via?.slice(-MAX_STEPS) }, step);
  if (value.kind === 'scalar') copy = value.withOrigin(origin);
  else if (value.kind === 'list')
    copy = new ListNode(
      value.items.map((item) => copied(item, step, copies)),
      origin,
    );
  else
    copy = new MapNode(new Map([...value.entries].map(([key, child]) => [key, copied(child, step, copies)])), origin);
  copies.set(value, copy);
  return copy;
}
