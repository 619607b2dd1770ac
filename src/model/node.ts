import {
  type FieldPath,
  isList,
  isObject,
  type Json,
  type JsonList,
  type JsonObject,
  type Scalar,
  setField,
} from './json.js';
import type { Origin } from './origin.js';

/**
 * An immutable value with the origin of each part beside it. `value` is plain JSON, shared between all nodes that
 * share the part. The origin of a map's value is the line of its key; that of a list item is the line it starts on.
 */
export type Node = ScalarNode | MapNode | ListNode;

export type ScalarTag = 'str' | 'int' | 'float' | 'bool' | 'null' | 'timestamp' | 'binary';
export type ScalarStyle = 'plain' | 'single' | 'double' | 'literal' | 'folded';

export class ScalarNode {
  get kind(): 'scalar' {
    return 'scalar';
  }

  constructor(
    readonly value: Scalar,
    readonly origin: Origin,
    readonly tag: ScalarTag = tagOf(value),
    /** As written, less quotes and escapes: `0x1F`, `1.10`, a 64-bit integer, or empty for a bare `key:`. */
    readonly text: string = String(value),
    readonly style: ScalarStyle = 'plain',
    /** The line on which the text starts, which for a block scalar lies below its key. */
    readonly textLine: number = origin.line,
  ) {}

  withOrigin(origin: Origin): ScalarNode {
    return new ScalarNode(this.value, origin, this.tag, this.text, this.style);
  }

  /** The origin of an offset in the text. Only a literal block keeps its lines, so other styles give their start. */
  originAtOffset(offset: number): Origin {
    const breaks = this.style === 'literal' ? this.text.slice(0, offset).split('\n').length - 1 : 0;
    return { file: this.origin.file, line: this.textLine + breaks };
  }
}

export class MapNode {
  private plain: JsonObject | undefined = undefined;

  get kind(): 'map' {
    return 'map';
  }

  constructor(
    readonly entries: ReadonlyMap<string, Node>,
    readonly origin: Origin,
  ) {}

  get value(): JsonObject {
    if (this.plain) return this.plain;
    const plain: Record<string, Json> = {};
    for (const [key, child] of this.entries) setField(plain, key, child.value);
    this.plain = plain;
    return plain;
  }

  get(key: string): Node | undefined {
    return this.entries.get(key);
  }

  with(key: string, child: Node): MapNode {
    return this.entries.get(key) === child ? this : new MapNode(new Map(this.entries).set(key, child), this.origin);
  }

  without(key: string): MapNode {
    if (!this.entries.has(key)) return this;
    const entries = new Map(this.entries);
    entries.delete(key);
    return new MapNode(entries, this.origin);
  }

  withOrigin(origin: Origin): MapNode {
    return new MapNode(this.entries, origin);
  }
}

export class ListNode {
  private plain: JsonList | undefined = undefined;

  get kind(): 'list' {
    return 'list';
  }

  constructor(
    readonly items: readonly Node[],
    readonly origin: Origin,
  ) {}

  get value(): JsonList {
    this.plain ??= this.items.map((item) => item.value);
    return this.plain;
  }

  with(index: number, item: Node): ListNode {
    return this.items[index] === item ? this : new ListNode(this.items.with(index, item), this.origin);
  }

  withOrigin(origin: Origin): ListNode {
    return new ListNode(this.items, origin);
  }
}

function tagOf(value: Scalar): ScalarTag {
  if (typeof value === 'string') return 'str';
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float';
  return value === null ? 'null' : 'bool';
}

/** Gives every part of a value the same origin. */
export function nodeOf(value: JsonObject, origin: Origin): MapNode;
export function nodeOf(value: Json, origin: Origin): Node;
export function nodeOf(value: Json, origin: Origin): Node {
  if (isList(value))
    return new ListNode(
      value.map((item) => nodeOf(item, origin)),
      origin,
    );
  if (!isObject(value)) return new ScalarNode(value, origin);
  return new MapNode(new Map(Object.entries(value).map(([key, child]) => [key, nodeOf(child, origin)])), origin);
}

export function childOf(node: Node | undefined, step: string | number): Node | undefined {
  if (typeof step === 'string') return node?.kind === 'map' ? node.get(step) : undefined;
  return node?.kind === 'list' ? node.items[step] : undefined;
}

export function nodeAt(node: Node | undefined, ...path: FieldPath): Node | undefined {
  let current = node;
  for (const step of path) current = childOf(current, step);
  return current;
}

/** The items of the list at the path; none when there is no list. */
export function itemsAt(node: Node | undefined, ...path: FieldPath): readonly Node[] {
  const found = nodeAt(node, ...path);
  return found?.kind === 'list' ? found.items : [];
}

/** The origin of a field, or of its nearest parent when it is missing. */
export function originAt(node: Node, ...path: FieldPath): Origin {
  let current = node;
  for (const step of path) {
    const child = childOf(current, step);
    if (!child) break;
    current = child;
  }
  return current.origin;
}

/** Sets a field under map keys, copying only that path. Missing parents are created with the child's origin. */
export function withNodeAt(map: MapNode, [key, ...rest]: readonly string[], child: Node): MapNode {
  if (key === undefined) return map;
  if (rest.length === 0) return map.with(key, child);
  const parent = map.get(key);
  return map.with(key, withNodeAt(parent?.kind === 'map' ? parent : new MapNode(new Map(), child.origin), rest, child));
}
