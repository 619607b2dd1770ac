import { ListNode, type Node } from '../model/node.js';
import type { Origin } from '../model/origin.js';
import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  type Cursor,
  DOUBLE_QUOTE,
  OPEN_BRACE,
  OPEN_BRACKET,
  SINGLE_QUOTE,
} from './cursor.js';
import { continuePlain, readPlainLine, readQuoted } from './inline-scalars.js';
import type { NodeBuilder } from './node-builder.js';

export const ALIAS = 42;
export const ANCHOR = 38;
export const TAG = 33;

const NAME = /[^\s,[\]{}]*/y;

/** Reads `[...]` and `{...}`, and so all of JSON. As in Go, indentation does not count inside them. */
export class FlowReader {
  constructor(
    protected readonly cursor: Cursor,
    protected readonly builder: NodeBuilder,
  ) {}

  /** Stops right after the closing bracket. */
  protected flowCollection(origin: Origin): Node {
    const { cursor, builder } = this;
    builder.enter(origin);
    const node = cursor.peek() === OPEN_BRACE ? this.flowMap(origin) : this.flowList(origin);
    builder.leave();
    return node;
  }

  /** Reads an anchor, alias or tag, with its leading symbol. */
  protected name(): string {
    const { cursor } = this;
    NAME.lastIndex = cursor.position;
    const name = NAME.exec(cursor.text)?.[0] ?? '';
    cursor.position += name.length;
    return name;
  }

  protected withProperty(property: string, node: Node): Node {
    if (property.startsWith('!')) return this.builder.tagged(node, property);
    this.builder.anchor(property.slice(1), node);
    return node;
  }

  /** Reads up to one anchor and one tag on this line; the tag comes first, so that the anchor holds the tagged value. */
  protected properties(): string[] {
    const { cursor } = this;
    const found: string[] = [];
    while (cursor.peek() === ANCHOR || cursor.peek() === TAG) {
      if (found.push(this.name()) > 2) cursor.giveUp();
      cursor.skipSpaces();
    }
    return found.sort();
  }

  private flowList(origin: Origin): Node {
    const { cursor, builder } = this;
    const { line } = cursor;
    const items: Node[] = [];
    cursor.position++;
    while (this.hasFlowEntry(CLOSE_BRACKET, items.length === 0, line)) {
      items.push(this.flowValue(builder.origin(cursor.line)));
    }
    return new ListNode(items, origin);
  }

  private flowMap(origin: Origin): Node {
    const { cursor, builder } = this;
    const { line } = cursor;
    const entries = new Map<string, Node>();
    let merged: Node | undefined;
    cursor.position++;
    for (let first = true; this.hasFlowEntry(CLOSE_BRACE, first, line); first = false) {
      const at = builder.origin(cursor.line);
      const plain = cursor.peek() !== DOUBLE_QUOTE && cursor.peek() !== SINGLE_QUOTE;
      const key = plain ? readPlainLine(cursor, true) : readQuoted(cursor);
      cursor.skipSpaces();
      const hasValue = cursor.peek() === COLON;
      if (hasValue) cursor.position++;
      cursor.skipToContent(true);
      const isEmpty = !hasValue || cursor.peek() === COMMA || cursor.peek() === CLOSE_BRACE;
      const value = isEmpty ? builder.scalar('', 'plain', at, cursor.line) : this.flowValue(at);
      if (plain && key === '<<') merged = merged ? cursor.giveUp() : value;
      else builder.put(entries, builder.key(key, plain, at), value, at);
    }
    return builder.map(entries, merged, origin);
  }

  private hasFlowEntry(closer: number, first: boolean, openedOn: number): boolean {
    const { cursor } = this;
    cursor.skipToContent(true);
    if (!first && cursor.peek() !== closer) {
      if (cursor.peek() !== COMMA) cursor.giveUp(openedOn);
      cursor.position++;
      cursor.skipToContent(true);
    }
    if (cursor.atDocumentEnd()) cursor.giveUp(openedOn);
    if (cursor.peek() !== closer) return true;
    cursor.position++;
    return false;
  }

  private flowValue(origin: Origin): Node {
    const { cursor, builder } = this;
    const { line } = cursor;
    if (cursor.atDocumentEnd()) cursor.giveUp();
    switch (cursor.peek()) {
      case OPEN_BRACE:
      case OPEN_BRACKET:
        return this.flowCollection(origin);
      case DOUBLE_QUOTE:
        return builder.scalar(readQuoted(cursor), 'double', origin, line);
      case SINGLE_QUOTE:
        return builder.scalar(readQuoted(cursor), 'single', origin, line);
      case ALIAS:
        return builder.alias(this.name().slice(1), origin);
      case ANCHOR:
      case TAG:
        return this.properties().reduce((node, name) => this.withProperty(name, node), this.flowValue(origin));
      default:
        return builder.scalar(continuePlain(cursor, readPlainLine(cursor, true), -1, true), 'plain', origin, line);
    }
  }
}
