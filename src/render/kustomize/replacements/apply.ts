import { checkGrowth, sizeOf } from '../../../kube/patch/growth.js';

import { type MapNode, type Node, ScalarNode } from '../../../model/node.js';
import { type RelatedLocation, related, withVia } from '../../../model/origin.js';

import { decode } from '../config/decode.js';
import { mapItems, mapValues } from '../config/field-spec.js';
import { REPLACEMENT } from '../config/shapes.js';
import { describeId } from '../identity.js';
import type { Item, Items } from '../item.js';
import type { Layer } from '../layer.js';
import { flagIn, mapIn, mapsIn, scalarIn, scalarsIn, textIn } from '../node-fields.js';
import { explainingPatchErrors, renderError } from '../render-error.js';
import { Selector } from '../selector.js';
import { parseFieldPath } from './field-path.js';
import { overwritten, replaced } from './overwrite.js';
import { writeAtPath } from './path-writer.js';
import { sourceItem, valueOfSource } from './source.js';

/** A value that is copied on and on keeps only its latest steps. */
const MAX_STEPS = 8;
/** A larger value has the step only on itself, so that its parts stay shared. */
const MAX_MARKED_VALUES = 1000;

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
  const { isPartial } = layer.gathered;
  const from = source && sourceItem(items, source, isPartial);
  let value = source ? from && valueOfSource(from, source, isPartial) : constant;
  if (!value) return items;
  // kustomize copies from the field itself, so a replacement that changes its own source sees the change.
  const liveIndex = from && !textIn(source.get('options'), 'delimiter') ? items.indexOf(from) : -1;
  const result = [...items];
  for (const target of targets) {
    const isTarget = targetTest(target);
    const paths = scalarsIn(target, 'fieldPaths');
    if (paths.length === 0) paths.push(new ScalarNode('metadata.name', target.origin));
    layer.state.spend(items.length, target.origin);
    for (let [index, item] of result.entries()) {
      for (const path of isTarget(item) ? paths : []) {
        item = copyInto(item, path, value, mapIn(target, 'options'));
        if (source && index === liveIndex) value = valueOfSource(item, source, true) ?? value;
      }
      result[index] = item;
    }
  }
  return result;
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

/** The value at its own lines, with the replacement as a further step. */
function copied(value: Node, step: RelatedLocation): Node {
  const origin = withVia({ ...value.origin, via: value.origin.via?.slice(-MAX_STEPS) }, step);
  if (value.kind === 'scalar' || sizeOf(value).values > MAX_MARKED_VALUES) return value.withOrigin(origin);
  const mark = (part: Node) => copied(part, step);
  return (value.kind === 'list' ? mapItems(value, mark) : mapValues(value, mark)).withOrigin(origin);
}
