import { describePath, type FieldPath } from '../../../model/json.js';
import { ListNode, MapNode, type Node, ScalarNode } from '../../../model/node.js';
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
  const decoded = new Decoder(strictness).value(node, { fields }, []);
  return decoded?.kind === 'map' ? decoded : new MapNode(new Map(), node.origin);
}

class Decoder {
  constructor(private readonly strictness: Strictness) {}

  value(node: Node, shape: Shape, path: FieldPath): Node | undefined {
    if (shape === 'any') return node;
    if (isNull(node))
      return typeof shape === 'object' && 'fields' in shape ? new MapNode(new Map(), node.origin) : zero(node, shape);
    if (typeof shape === 'string') return this.scalar(node, shape, path);
    if ('list' in shape) {
      if (node.kind !== 'list') return this.mismatch(node, path, 'a list. Start each entry with "- "');
      const items = node.items.flatMap((item, index) => this.value(item, shape.list, [...path, index]) ?? []);
      return new ListNode(items, node.origin);
    }
    if (node.kind !== 'map') return this.mismatch(node, path, 'a map of `key: value` lines');
    const entries = new Map<string, Node>();
    for (const [key, child] of node.entries) {
      const name = 'map' in shape ? key : this.fieldName(key, child, shape.fields, path);
      if (name === undefined || ('fields' in shape && isNull(child))) continue;
      const decoded = this.value(child, ('map' in shape ? shape.map : shape.fields[name]) ?? 'any', [...path, name]);
      if (decoded) entries.set(name, decoded);
    }
    return new MapNode(entries, node.origin);
  }

  private scalar(node: Node, shape: 'string' | 'boolean' | 'integer', path: FieldPath): Node | undefined {
    const value = node.kind === 'scalar' ? node.value : undefined;
    if (shape === 'boolean') return typeof value === 'boolean' ? node : this.mismatch(node, path, 'true or false');
    if (shape === 'integer')
      return Number.isInteger(value) ? node : this.mismatch(node, path, 'a whole number, unquoted');
    if (typeof value === 'string') return node;
    if (value === undefined) return this.mismatch(node, path, `a string, not a ${node.kind}`);
    if (this.strictness !== 'strict') return new ScalarNode(String(value), node.origin);
    return this.mismatch(node, path, `a string, but YAML reads it as a ${typeof value}. Put it in quotes`);
  }

  private fieldName(key: string, child: Node, fields: Fields, path: FieldPath): string | undefined {
    if (Object.hasOwn(fields, key)) return key;
    const names = Object.keys(fields);
    const name = names.find((candidate) => candidate.toLowerCase() === key.toLowerCase());
    if (name !== undefined || this.strictness !== 'strict') return name;
    const remedy = spellingHint(key, names) || ' Remove it, or correct its indentation.';
    throw renderError(child.origin, `kustomize has no field "${describePath([...named(path), key])}".${remedy}`);
  }

  private mismatch(node: Node, path: FieldPath, expected: string): undefined {
    if (this.strictness === 'salvage') return undefined;
    const subject = typeof path.at(-1) === 'number' ? 'Each entry of ' : '';
    const name = path.length === 0 ? 'This document' : `"${describePath(named(path))}"`;
    throw renderError(node.origin, `${subject}${name} must be ${expected}.`);
  }
}

/** List indexes are left out of messages, which then stay the same when an entry moves. */
function named(path: FieldPath): FieldPath {
  return path.filter((step) => typeof step === 'string');
}

function zero(node: Node, shape: Shape): Node | undefined {
  return shape === 'string' ? new ScalarNode('', node.origin) : undefined;
}
