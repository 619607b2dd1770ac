import { ListNode, type Node, type ScalarStyle } from '../model/node.js';
import type { Origin } from '../model/origin.js';
import { readBlockScalar } from './block-scalar.js';
import { COLON, DASH, DOUBLE_QUOTE, isBlank, OPEN_BRACE, OPEN_BRACKET, SINGLE_QUOTE } from './cursor.js';
import { ALIAS, ANCHOR, FlowReader, TAG } from './flow-reader.js';
import { continuePlain, readPlainLine, readQuoted } from './inline-scalars.js';

const LITERAL = 124;
const FOLDED = 62;

/**
 * Reads everyday YAML many times faster than the library, and with Go's loose indentation, which the library refuses.
 * It gives up on anything else, mistakes included. Each method leaves the cursor on the content after its value.
 */
export class BlockReader extends FlowReader {
  /** The cursor is on the document's first content. */
  document(): Node {
    const { cursor, builder } = this;
    const node = this.content(-1, builder.origin(cursor.line), true, false);
    if (!cursor.atDocumentEnd()) cursor.giveUp();
    return node;
  }

  /** The value after a `key:` or a `-` that stands at `parentColumn`. */
  private value(parentColumn: number, origin: Origin, mayStartBlock: boolean, ofKey: boolean): Node {
    const { cursor } = this;
    const { line } = cursor;
    cursor.skipToContent(false);
    if (cursor.line === line) return this.content(parentColumn, origin, mayStartBlock, ofKey);
    const column = cursor.column();
    const belongs = column > parentColumn || (ofKey && column === parentColumn && this.atListItem());
    return belongs ? this.content(parentColumn, origin, true, ofKey) : this.builder.scalar('', 'plain', origin, line);
  }

  private content(parentColumn: number, origin: Origin, mayStartBlock: boolean, ofKey: boolean): Node {
    const { cursor, builder } = this;
    const code = cursor.peek();
    switch (code) {
      case ANCHOR:
      case TAG: {
        const properties = this.properties();
        builder.enter(origin);
        const node = this.value(parentColumn, origin, false, ofKey);
        builder.leave();
        return properties.reduce((inner, name) => this.withProperty(name, inner), node);
      }
      case OPEN_BRACE:
      case OPEN_BRACKET:
      case ALIAS: {
        const node = code === ALIAS ? this.blockAlias(origin) : this.flowCollection(origin);
        cursor.finishLine();
        return node;
      }
      case LITERAL:
      case FOLDED: {
        const textLine = cursor.line + 1;
        return builder.scalar(
          readBlockScalar(cursor, parentColumn),
          code === LITERAL ? 'literal' : 'folded',
          origin,
          textLine,
        );
      }
      default:
        if (!this.atListItem()) return this.scalarOrMap(parentColumn, origin, mayStartBlock);
        return mayStartBlock ? this.list(origin) : cursor.giveUp();
    }
  }

  private blockAlias(origin: Origin): Node {
    const name = this.name().slice(1);
    return name.endsWith(':') ? this.cursor.giveUp() : this.builder.alias(name, origin);
  }

  private scalarOrMap(parentColumn: number, origin: Origin, mayStartBlock: boolean): Node {
    const { cursor, builder } = this;
    const { line } = cursor;
    const column = cursor.position - cursor.lineStart;
    const style = this.style();
    const text = this.word(style);
    if (cursor.peek() === COLON) {
      return mayStartBlock && cursor.line === line ? this.map(column, text, style, origin) : cursor.giveUp();
    }
    if (style === 'plain') return builder.scalar(continuePlain(cursor, text, parentColumn, false), style, origin, line);
    cursor.finishLine();
    return builder.scalar(text, style, origin, line);
  }

  /** The cursor is on the colon after the first key. */
  private map(column: number, firstKey: string, firstStyle: ScalarStyle, origin: Origin): Node {
    const { cursor, builder } = this;
    const entries = new Map<string, Node>();
    let merged: Node | undefined;
    let key = firstKey;
    let style = firstStyle;
    builder.enter(origin);
    for (;;) {
      if (cursor.peek() !== COLON || !isBlank(cursor.peek(1))) cursor.giveUp();
      cursor.position++;
      const at = builder.origin(cursor.line);
      const value = this.value(column, at, false, true);
      if (key === '<<' && style === 'plain') merged = merged ? cursor.giveUp() : value;
      else builder.put(entries, builder.key(key, style === 'plain', at), value, at);
      const next = cursor.column();
      if (next < column) break;
      if (next > column) cursor.giveUp();
      const { line } = cursor;
      style = this.style();
      key = this.word(style);
      if (cursor.line !== line) cursor.giveUp(line);
    }
    builder.leave();
    return builder.map(entries, merged, origin);
  }

  private list(origin: Origin): Node {
    const { cursor, builder } = this;
    const column = cursor.column();
    const items: Node[] = [];
    builder.enter(origin);
    do {
      cursor.position++;
      items.push(this.value(column, builder.origin(cursor.line), true, false));
    } while (cursor.column() === column && this.atListItem());
    builder.leave();
    return new ListNode(items, origin);
  }

  private atListItem(): boolean {
    return this.cursor.peek() === DASH && isBlank(this.cursor.peek(1));
  }

  private style(): ScalarStyle {
    const code = this.cursor.peek();
    if (code === DOUBLE_QUOTE) return 'double';
    return code === SINGLE_QUOTE ? 'single' : 'plain';
  }

  private word(style: ScalarStyle): string {
    if (style === 'plain') return readPlainLine(this.cursor, false);
    const text = readQuoted(this.cursor);
    this.cursor.skipSpaces();
    return text;
  }
}
