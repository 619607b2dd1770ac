import { stringsAt } from '../../model/json.js';
import { ListNode, MapNode, type Node, nodeAt, nodeOf, ScalarNode, withNodeAt } from '../../model/node.js';
import { namesPod } from './match/kind-selector.js';

/** The controllers that one derived rule covers, and where they keep the Pod's template. */
export interface AutogenTarget {
  readonly prefix: string;
  readonly kinds: readonly string[];
  readonly path: readonly string[];
}

/** Turns a rule on Pods into the same rule on their controllers. Every part keeps its line. */
export function rewriteRule(rule: MapNode, name: string, { kinds, path }: AutogenTarget): MapNode {
  const template = path.join('.');
  const usesCel = nodeAt(rule, 'validate', 'cel') !== undefined;
  const fields = usesCel ? /(object|oldObject)\.(spec|metadata)/g : /(request\.(?:object|oldObject))\.(spec|metadata)/g;
  const nest = (node: Node) => withNodeAt(new MapNode(new Map(), node.origin), path, node);

  const edits = new Map<string, (node: Node) => Node>([
    ['name', ({ origin }) => new ScalarNode(name, origin)],
    ['match', (block) => retargetBlock(block, kinds)],
    ['exclude', (block) => retargetBlock(block, kinds)],
    ['mutate', (mutate) => rewriteMutation(mutate, nest)],
    ['validate', (validate) => rewriteValidation(validate, nest)],
  ]);
  const entries = [...rule.entries].map(([key, node]) => {
    const rewritten = rewriteText(node, (text) => text.replace(fields, `$1.${template}.$2`));
    return [key, edits.get(key)?.(rewritten) ?? rewritten] as const;
  });
  return new MapNode(new Map(entries), rule.origin);
}

function rewriteValidation(validate: Node, nest: (node: Node) => Node): Node {
  const nestObjects = (tree: Node) => edit(edit(tree, 'object', nest), 'oldObject', nest);
  return edit(edit(edit(validate, 'pattern', nest), 'anyPattern', eachItem(nest)), 'assert', nestObjects);
}

/** Kyverno carries over only the patch. `targets`, `order` and nested loops are lost, the last leaving a null patch. */
function rewriteMutation(mutate: Node, nest: (node: Node) => Node): Node {
  const rewriteEntry = (entry: Node) => {
    const patch = nodeAt(entry, 'patchStrategicMerge') ?? new ScalarNode(null, entry.origin);
    return only(entry, ['list', 'context', 'preconditions']).with('patchStrategicMerge', nest(patch));
  };
  const kept = only(mutate, ['patchStrategicMerge', 'foreach']);
  return edit(edit(kept, 'patchStrategicMerge', nest), 'foreach', eachItem(rewriteEntry));
}

function only(node: Node, keys: readonly string[]): MapNode {
  const entries = node.kind === 'map' ? [...node.entries] : [];
  return new MapNode(new Map(entries.filter(([key]) => keys.includes(key))), node.origin);
}

/** Puts the controllers in place of Pod in a `match` or `exclude` block. */
function retargetBlock(block: Node, kinds: readonly string[]): Node {
  const retarget = (filter: Node) =>
    edit(filter, 'resources', (resources) =>
      edit(resources, 'kinds', (list) => (stringsAt(list.value).some(namesPod) ? nodeOf(kinds, list.origin) : list)),
    );
  return edit(edit(retarget(block), 'any', eachItem(retarget)), 'all', eachItem(retarget));
}

function edit(holder: Node, key: string, change: (node: Node) => Node): Node {
  const child = nodeAt(holder, key);
  return holder.kind === 'map' && child && child.value !== null ? holder.with(key, change(child)) : holder;
}

function eachItem(change: (node: Node) => Node): (list: Node) => Node {
  return (list) => (list.kind === 'list' ? new ListNode(list.items.map(change), list.origin) : list);
}

function rewriteText(node: Node, change: (text: string) => string): Node {
  if (node.kind === 'list') return eachItem((item) => rewriteText(item, change))(node);
  if (node.kind === 'map')
    return new MapNode(
      new Map([...node.entries].map(([key, child]) => [change(key), rewriteText(child, change)])),
      node.origin,
    );
  if (typeof node.value !== 'string') return node;
  const text = change(node.value);
  return text === node.value ? node : new ScalarNode(text, node.origin, node.tag, text, node.style, node.textLine);
}
