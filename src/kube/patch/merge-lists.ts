import { groupBy } from '../../model/group-by.js';
import { childOf, type Node } from '../../model/node.js';

/** Merges the two sides of one item. Undefined means that the patch deletes it. */
export type MergeItem = (target: Node | undefined, patch: Node | undefined) => Node | undefined;

type Items = readonly Node[];

function textOf(node: Node | undefined): string {
  return node?.kind === 'scalar' && node.value !== null ? node.text : '';
}

function isBlank(item: Node): boolean {
  return item.kind === 'map' ? item.entries.size === 0 : item.kind === 'scalar' && item.value === null;
}

/** Merges two lists whose items are identified by `keys`, in the order and with the losses that kustomize has. */
export function mergeItems(target: Items, patch: Items, keys: readonly string[], mergeItem: MergeItem): Items {
  const stated = keys.filter((key) =>
    [target, patch].some((items) => items.some((item) => textOf(childOf(item, key)))),
  );
  const [primary = keys[0], secondary] = stated;
  if (primary === undefined) return mergeByKey(target, patch, textOf, (own, patched) => own ?? patched);
  if (secondary !== undefined) return mergeByTwoKeys(target, patch, primary, secondary, mergeItem);
  // A key that is there but blank still identifies its item.
  const identify = (item: Node) => (childOf(item, primary) ? `=${textOf(childOf(item, primary))}` : '');
  return mergeByKey(target, patch, identify, mergeItem);
}

/** The patch's items come first. Of items that share a key, the target's last one stays, unpatched. */
function mergeByKey(target: Items, patch: Items, identify: (item: Node) => string, mergeItem: MergeItem): Items {
  const keyless = target.findLast((item) => identify(item) === '' && !isBlank(item));
  if (keyless) return [keyless];
  const own = groupBy(target, identify);
  const patched = groupBy(patch, identify);
  const merged: Node[] = [];
  for (const id of new Set([...patched.keys(), ...own.keys()])) {
    // An item without its key matches, and so removes, every item of the target that is not yet merged.
    if (id === '') own.clear();
    else {
      const [first, ...repeats] = own.get(id) ?? [];
      const item = mergeItem(first, patched.get(id)?.[0]);
      if (item) merged.push(patched.has('') ? item : (repeats.at(-1) ?? item));
    }
  }
  return merged;
}

/** New items come first, and the target's keep their order. Sides that differ in stating `secondary` do not merge. */
function mergeByTwoKeys(target: Items, patch: Items, primary: string, secondary: string, mergeItem: MergeItem): Items {
  const major = (item: Node) => textOf(childOf(item, primary));
  const minor = (item: Node) => textOf(childOf(item, secondary));
  const identify = (item: Node) => `${major(item)}\n${minor(item)}`;
  const fullyStated = new Set([...target, ...patch].filter(minor).map(major));
  const isShadowed = (item: Node) => !minor(item) && fullyStated.has(major(item));
  const own = groupBy(target, identify);
  const patched = groupBy(patch, identify);
  const merged: Node[] = [];
  for (const [id, [item]] of patched) {
    const added = item && !own.has(id) && !isShadowed(item) && mergeItem(undefined, item);
    if (added) merged.push(added);
  }
  const deleted = new Set<string>();
  for (const item of target) {
    const id = identify(item);
    if (isBlank(item) || deleted.has(id)) continue;
    const result = own.get(id)?.[0] === item && !isShadowed(item) ? mergeItem(item, patched.get(id)?.[0]) : item;
    if (result || !minor(item)) merged.push(result ?? (item.kind === 'map' ? item.without('$patch') : item));
    else deleted.add(id);
  }
  // An item displaces the earlier ones that it matches, and one that leaves out `secondary` matches them all.
  const later = new Set<string>();
  const survives = (item: Node) => {
    const displaced = later.has(identify(item)) || later.has(`${major(item)}\n`);
    later.add(identify(item));
    return !displaced;
  };
  return merged.reverse().filter(survives).reverse();
}
