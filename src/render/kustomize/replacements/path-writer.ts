import { PatchError } from '../../../kube/patch/patch-error.js';
import { childOf, ListNode, MapNode, type Node, type ScalarNode } from '../../../model/node.js';
import { type Origin, related, withVia } from '../../../model/origin.js';
import { quote } from '../../../yaml/write-string.js';
import { mapItems } from '../config/field-spec.js';
import { isNull } from '../node-fields.js';
import { matchingPart } from '../pattern.js';
import { editEmbedded } from './embedded.js';
import { filterOf, isFilter, isIndex } from './field-path.js';
import { untypedScalar } from './overwrite.js';

export interface Write {
  readonly steps: readonly string[];
  /** The line of the field path. */
  readonly at: Origin;
  /** The kind of the value, when missing fields are to be created. */
  readonly create: Node['kind'] | undefined;
  /** `isEmbedded` tells a field of the JSON or YAML inside a string. */
  change(field: Node, isEmbedded: boolean): Node;
}

/** Changes every field that the path matches. Throws a `PatchError` when it matches none. */
export function writeAtPath(root: Node, write: Write): Node {
  const writer = new PathWriter(write);
  const result = writer.descend(root, 0);
  if (writer.matches === 0)
    throw new PatchError(
      write.create ? 'the path matches nothing' : 'there is no such field, and `options.create` is not set',
      write.at,
    );
  return result;
}

class PathWriter {
  matches = 0;
  private embeddings = 0;

  constructor(private readonly write: Write) {}

  descend(node: Node, depth: number): Node {
    const step = this.write.steps[depth];
    if (step === undefined) {
      this.matches++;
      return this.write.change(node, this.embeddings > 0);
    }
    if (isNull(node) && !this.write.create) return node;
    if (isNull(node) && isFilter(step)) {
      // kustomize creates the item, and then loses it.
      this.matches++;
      return node;
    }
    if (node.kind === 'scalar') return this.inText(node, depth);
    if (!isIndex(step) && !isFilter(step) && step !== '*') return this.inMap(node, step, depth);
    if (node.kind !== 'list') throw this.failure(`"${step}" needs a list, and ${this.parent(depth)} is not one`);
    if (step === '*') return mapItems(node, (item) => this.descend(item, depth + 1));
    return isIndex(step) ? this.atIndex(node, Number(step), depth) : this.filtered(node, step, depth);
  }

  private inMap(node: Node, key: string, depth: number): Node {
    if (node.kind !== 'map')
      throw this.failure(`${this.parent(depth)} is a list, so it needs an index or a [key=value]`);
    const child = node.get(key) ?? this.created(depth + 1);
    return child ? node.with(key, this.descend(child, depth + 1)) : node;
  }

  private atIndex(list: ListNode, index: number, depth: number): Node {
    const item = list.items[index] ?? (index === list.items.length ? this.created(depth + 1) : undefined);
    if (!item) throw this.failure(`${this.parent(depth)} has no item ${index}`);
    return new ListNode(list.items.toSpliced(index, 1, this.descend(item, depth + 1)), list.origin);
  }

  /** The value of a filter is a regular expression that may match any part of the field, quotes included. */
  private filtered(list: ListNode, step: string, depth: number): Node {
    const filter = filterOf(step);
    if (!filter) throw this.failure(`"${step}" must have the form [key=value]`);
    const { at, create } = this.write;
    const matches = matchingPart(filter.value, at);
    const before = this.matches;
    const edited = mapItems(list, (item) => {
      const field = filter.key ? childOf(item, filter.key) : item;
      if (field?.kind !== 'scalar' || !matches(quote(field.text, field.style))) return item;
      return this.descend(item, filter.key ? depth + 1 : this.write.steps.length);
    });
    if (!create || this.matches > before) return edited;
    const value = untypedScalar(filter.value, at);
    const item = filter.key ? new MapNode(new Map([[filter.key, value]]), at) : value;
    return new ListNode([...edited.items, this.descend(item, depth + 1)], list.origin);
  }

  /** The rest of the path leads into the JSON or YAML that a string holds. */
  private inText(scalar: ScalarNode, depth: number): Node {
    if (this.write.steps.slice(0, depth).includes('*'))
      throw this.failure('a path with a wildcard cannot lead into a string');
    const origin = withVia(scalar.origin, related(this.write.at, 'Edited by this replacement'));
    this.embeddings++;
    const edited = editEmbedded(scalar, origin, (document) => this.descend(document, depth));
    this.embeddings--;
    if (!edited) throw this.failure(`${this.parent(depth)} holds a plain value`);
    return edited;
  }

  private created(depth: number): Node | undefined {
    const { steps, create, at } = this.write;
    if (!create) return undefined;
    const next = steps[depth];
    if (next === undefined) return create === 'scalar' ? untypedScalar('', at) : new MapNode(new Map(), at);
    return isIndex(next) || isFilter(next) ? new ListNode([], at) : new MapNode(new Map(), at);
  }

  private parent(depth: number): string {
    return `"${this.write.steps[depth - 1] ?? 'the resource'}"`;
  }

  private failure(reason: string): PatchError {
    return new PatchError(reason, this.write.at);
  }
}
