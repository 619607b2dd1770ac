import { stringAt } from '../model/json.js';
import { type MapNode, type Node, nodeOf } from '../model/node.js';
import type { SourceFile } from '../model/source-file.js';
import { readYaml } from './read.js';

/** The maps in a file as kubectl reads it, with Lists replaced by their items. Throws an `InputError`. */
export function objectsIn(file: SourceFile): MapNode[] {
  return readYaml(file, 'kubectl').documents.flatMap(flattened);
}

function flattened(node: Node): MapNode[] {
  if (node.kind !== 'map') return [];
  const [items, kind, apiVersion] = ['items', 'kind', 'apiVersion'].map((key) => node.get(key));
  const name = stringAt(kind?.value);
  if (items?.kind !== 'list' || !name?.endsWith('List')) return [node];
  // The items of a typed list, such as a PodList, may leave out what it already says.
  const completed = (item: Node) =>
    item.kind === 'map' && apiVersion && name !== 'List' && !item.get('kind') && !item.get('apiVersion')
      ? item.with('apiVersion', apiVersion).with('kind', nodeOf(name.slice(0, -'List'.length), item.origin))
      : item;
  return items.items.map(completed).flatMap(flattened);
}
