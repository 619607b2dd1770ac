import { applyJsonPatch } from '../../../kube/patch/json-patch.js';
import { type ListNode, type MapNode, type Node, ScalarNode, withNodeAt } from '../../../model/node.js';
import { styleFor } from '../../../yaml/write-string.js';
import { mapItems, mapValues } from '../config/field-spec.js';
import { describeId } from '../identity.js';
import type { Item } from '../item.js';
import { annotationsOf, textIn, withStringMap } from '../node-fields.js';
import { explainingPatchErrors, renderError } from '../render-error.js';

const ANNOTATIONS = '/metadata/annotations';

export function patchWithOperations(item: Item, operations: ListNode): Item {
  const { formerIds, isGenerated } = item.history;
  // kustomize's own annotations make the map exist, which lets a patch add to it.
  const hasMap =
    (formerIds.length > 0 || isGenerated) && operations.items.some((op) => textIn(op, 'path').includes(ANNOTATIONS));
  const target = hasMap ? withNodeAt(item.node, ['metadata', 'annotations'], annotationsOf(item.node)) : item.node;
  const patched = explainingPatchErrors(
    () => applyJsonPatch(target, operations.items, 'kustomize'),
    (reason) =>
      `This patch cannot be applied to ${describeId(item.id)}: ${reason}. Correct the patch, or narrow its target.`,
  );
  if (patched.kind !== 'map')
    throw renderError(operations.origin, 'This patch leaves something that is not an object. Correct it.');
  return item.withNode(withStringMap(mapThroughJson(patched), 'annotations'));
}

/** kustomize patches the JSON of a resource, which forgets how each value was written and rounds large integers. */
function mapThroughJson(map: MapNode): MapNode {
  return mapValues(map, throughJson);
}

function throughJson(node: Node): Node {
  if (node.kind !== 'scalar') return node.kind === 'map' ? mapThroughJson(node) : mapItems(node, throughJson);
  const { value, origin, tag, text } = node;
  if (typeof value !== 'string')
    return text === String(value) && node.style === 'plain' ? node : new ScalarNode(value, origin);
  if (tag === 'str' && node.style === 'plain') return node;
  const style = styleFor(value);
  return tag === 'str' && style === node.style
    ? node
    : new ScalarNode(value, origin, 'str', value, style, node.textLine);
}
