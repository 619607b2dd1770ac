import { describePath } from '../../../model/json.js';
import { ListNode, MapNode, type Node, ScalarNode } from '../../../model/node.js';
import type { Origin } from '../../../model/origin.js';
import { spellingHint } from '../../../model/spelling.js';
import { isNull } from '../node-fields.js';
import { renderError } from '../render-error.js';

export type Fields = Readonly<Record<string, Shape>>;
export type Shape =
  | 'string'
  | 'boolean'
  | 'integer'
  | 'any'
  | { readonly list: Shape }
  | { readonly map: Shape }
  | { readonly fields: Fields };

/**
 * `strict` is for kustomization files. `lenient`, for the configuration of a builtin plugin, ignores unknown fields and
 * takes a number for a string. `salvage` drops whatever is wrong and never throws.
 */
export type Strictness = 'strict' | 'lenient' | 'salvage';

/** Checks a map as Go decodes it into a struct. In the result, field names have their proper case and nulls are gone. */
export function decode(node: Node, fields: Fields, strictness: Strictness): MapNode {
  const decoded = new Decoder(strictness).value(node, { fields }, false);
  return decoded?.kind === 'map' ? decoded : new MapNode(new Map(), node.origin);
}

/** Hands back the same node when it needs no change, which is the usual case. */
class Decoder {
  /** Without list indexes, so that a message stays the same when an entry moves. */
  private readonly path: string[] = [];

  constructor(private readonly strictness: Strictness) {}

  value(node: Node, shape: Shape, isEntry: boolean): Node | undefined {
    if (shape === 'any') return node;
    if (isNull(node)) return zeroOf(shape, node.origin);
    if (typeof shape === 'string') return this.scalar(node, shape, isEntry);
    if ('list' in shape) {
      if (node.kind !== 'list') return this.mismatch(node, isEntry, 'a list. Start each entry with "- "');
      const items = node.items.map((item) => this.value(item, shape.list, true));
      if (items.every((item, index) => item === node.items[index])) return node;
      return new ListNode(
        items.filter((item) => item !== undefined),
        node.origin,
      );
    }
    return node.kind === 'map' ? this.map(node, shape) : this.mismatch(node, isEntry, 'a map of `key: value` lines');
  }

  private map(node: MapNode, shape: { map: Shape } | { fields: Fields }): MapNode {
    let entries: Map<string, Node> | undefined;
    for (const [key, child] of node.entries) {
      const name = 'map' in shape ? key : this.fieldName(key, child, shape.fields);
      let decoded: Node | undefined;
      if (name !== undefined && ('map' in shape || !isNull(child))) {
        this.path.push(name);
        decoded = this.value(child, ('map' in shape ? shape.map : shape.fields[name]) ?? 'any', false);
        this.path.pop();
      }
      if (name === key && decoded === child) continue;
      entries ??= new Map(node.entries);
      entries.delete(key);
      if (decoded) entries.set(name ?? key, decoded);
    }
    return entries ? new MapNode(entries, node.origin) : node;
  }

  private scalar(node: Node, shape: 'string' | 'boolean' | 'integer', isEntry: boolean): Node | undefined {
    const value = node.kind === 'scalar' ? node.value : undefined;
    if (shape === 'boolean') return typeof value === 'boolean' ? node : this.mismatch(node, isEntry, 'true or false');
    if (shape === 'integer')
      return Number.isInteger(value) ? node : this.mismatch(node, isEntry, 'a whole number, unquoted');
    if (typeof value === 'string') return node;
    if (value === undefined) return this.mismatch(node, isEntry, `a string, not a ${node.kind}`);
    if (this.strictness !== 'strict') return new ScalarNode(String(value), node.origin);
    return this.mismatch(node, isEntry, `a string, but YAML reads it as a ${typeof value}. Put it in quotes`);
  }

  private fieldName(key: string, child: Node, fields: Fields): string | undefined {
    if (Object.hasOwn(fields, key)) return key;
    const names = Object.keys(fields);
    const name = names.find((candidate) => candidate.toLowerCase() === key.toLowerCase());
    if (name !== undefined || this.strictness !== 'strict') return name;
    const remedy = spellingHint(key, names) || ' Remove it, or correct its indentation.';
    throw renderError(child.origin, `kustomize has no field "${describePath([...this.path, key])}".${remedy}`);
  }

  private mismatch(node: Node, isEntry: boolean, expected: string): undefined {
    if (this.strictness === 'salvage') return undefined;
    const name = this.path.length === 0 ? 'This document' : `"${describePath(this.path)}"`;
    throw renderError(node.origin, `${isEntry ? 'Each entry of ' : ''}${name} must be ${expected}.`);
  }
}

/** What Go makes of a null in a list or a map. */
function zeroOf(shape: Shape, origin: Origin): Node | undefined {
  if (shape === 'string') return new ScalarNode('', origin);
  return typeof shape === 'object' && 'fields' in shape ? new MapNode(new Map(), origin) : undefined;
}
