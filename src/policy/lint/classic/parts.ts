import type { FieldPath } from '../../../model/json.js';
import { itemsAt, type Node, nodeAt } from '../../../model/node.js';

// Ways to the parts of a rule.

/** The field, unless it is missing, null or empty text, which are all the same to Kyverno. */
export function present(node: Node | undefined, ...path: FieldPath): Node | undefined {
  const found = nodeAt(node, ...path);
  return found?.kind === 'scalar' && (found.value === null || found.value === '') ? undefined : found;
}

/** As `present`, but an empty map or list does not count either. */
export function filled(node: Node | undefined, ...path: FieldPath): Node | undefined {
  const found = present(node, ...path);
  if (found?.kind === 'list') return found.items.length > 0 ? found : undefined;
  return found?.kind === 'map' && found.entries.size === 0 ? undefined : found;
}

/** The entries of `foreach`, nested ones included. */
function loopsIn(body: Node | undefined): Node[] {
  return itemsAt(body, 'foreach').flatMap((loop) => [loop, ...loopsIn(loop)]);
}

export function loopsOfRule(rule: Node): Node[] {
  return ['validate', 'mutate', 'generate'].flatMap((body) => loopsIn(nodeAt(rule, body)));
}

export function targetsOf(rule: Node): readonly Node[] {
  return itemsAt(rule, 'mutate', 'targets');
}

/** The entries of a `match` or `exclude` block. With neither `any` nor `all`, it is itself the one entry. */
export function filtersIn(block: Node | undefined): readonly Node[] {
  const listed = [...itemsAt(block, 'any'), ...itemsAt(block, 'all')];
  return listed.length > 0 || !block ? listed : [block];
}

/** The conditions of a bare list, or under `any` and `all`. */
export function conditionsIn(block: Node | undefined): readonly Node[] {
  return [...itemsAt(block), ...itemsAt(block, 'any'), ...itemsAt(block, 'all')];
}

type TextVisitor = (text: string, node: Node, path: FieldPath, isKey: boolean) => void;

/** Calls back for every key and every string that holds one of the marks. A key comes with the node of its value. */
export function forEachText(top: Node, marks: RegExp, visit: TextVisitor): void {
  const path: (string | number)[] = [];
  const enter = (child: Node, step: string | number) => {
    if (typeof step === 'string' && marks.test(step)) visit(step, child, [...path], true);
    path.push(step);
    walk(child);
    path.pop();
  };
  const walk = (node: Node) => {
    if (node.kind === 'map') node.entries.forEach(enter);
    else if (node.kind === 'list') node.items.forEach(enter);
    else if (typeof node.value === 'string' && marks.test(node.value)) visit(node.value, node, [...path], false);
  };
  walk(top);
}
