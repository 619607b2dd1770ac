import { LIMITS } from '../../model/limits.js';
import type { Node } from '../../model/node.js';
import type { Origin } from '../../model/origin.js';
import { PatchError } from './patch-error.js';

interface Size {
  values: number;
  characters: number;
  depth: number;
}

const sizes = new WeakMap<Node, Size>();

/** Counts a shared part once for each place that it appears in, but measures it only once. */
export function sizeOf(node: Node): Readonly<Size> {
  if (node.kind === 'scalar') return { values: 1, characters: node.text.length, depth: 0 };
  let size = sizes.get(node);
  if (size) return size;
  size = { values: 1, characters: 0, depth: 1 };
  for (const child of node.kind === 'map' ? node.entries.values() : node.items) {
    const { values, characters, depth } = sizeOf(child);
    size.values += values;
    size.characters += characters;
    size.depth = Math.max(size.depth, depth + 1);
  }
  sizes.set(node, size);
  return size;
}

/** Copying a value into itself doubles it at no cost, so a few copies could stand for more than any memory holds. */
export function checkGrowth(result: Node, at: Origin): void {
  const { values, characters, depth } = sizeOf(result);
  if (depth > LIMITS.nesting)
    throw new PatchError(`the result would nest deeper than ${LIMITS.nesting} levels`, at, true);
  if (values > LIMITS.valuesPerFile || characters > LIMITS.fileBytes)
    throw new PatchError('the result would be larger than a file may be', at, true);
}
