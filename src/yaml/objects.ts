import { stringAt } from '../model/json.js';
import type { MapNode, Node } from '../model/node.js';
import type { SourceFile } from '../model/source-file.js';
import { readYaml } from './read.js';

/** The maps in a file as kubectl reads it, with Lists replaced by their items. Throws an `InputError`. */
export function objectsIn(file: SourceFile): MapNode[] {
  return readYaml(file, 'kubectl').documents.flatMap(flattened);
}

function flattened(node: Node): MapNode[] {
  if (node.kind !== 'map') return [];
  const items = node.get('items');
  return items?.kind === 'list' && stringAt(node.value, 'kind')?.endsWith('List')
    ? items.items.flatMap(flattened)
    : [node];
}
