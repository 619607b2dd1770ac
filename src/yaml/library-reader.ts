import type { ErrorCode, ParsedNode } from 'yaml';
import { InputError } from '../model/diagnostic.js';
import { ListNode, type Node, type ScalarStyle } from '../model/node.js';
import type { Origin } from '../model/origin.js';
import { yamlLibrary } from './library.js';
import { type NodeBuilder, tooDeep } from './node-builder.js';

const STYLES: Record<string, ScalarStyle> = {
  QUOTE_DOUBLE: 'double',
  QUOTE_SINGLE: 'single',
  BLOCK_LITERAL: 'literal',
  BLOCK_FOLDED: 'folded',
};

const MISPLACED_NO_BREAK_SPACE = /^[ -]*\u00a0|:\u00a0/;

const COLON_REMEDY = 'Line this key up with its siblings, and quote a value that holds ": ".';

// The library's own messages may quote the text, which may be a Secret's.
const EXPLANATIONS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'A tab indents this line. Indent with spaces.',
  BAD_INDENT: 'The indentation is off, or a bracket above is not closed. Line this up with its siblings.',
  BAD_DQ_ESCAPE: 'A backslash in double quotes starts an unknown escape. Double it, or use single quotes.',
  BAD_SCALAR_START: 'An unquoted value starts with a reserved character. Quote it.',
  BLOCK_AS_IMPLICIT_KEY: `A key stands where a value should. ${COLON_REMEDY}`,
  MULTILINE_IMPLICIT_KEY: `A key runs over several lines, as when a colon or the space after it is missing. ${COLON_REMEDY}`,
  BLOCK_IN_FLOW: 'A block stands inside brackets. Close the bracket above, or quote the value.',
  MISSING_CHAR: 'A closing quote, bracket, comma, dash or colon is missing. Add it.',
  UNEXPECTED_TOKEN: 'Unexpected text follows a value. Check the indentation, or quote the whole value.',
};

export const UNREADABLE = 'This is not valid YAML. Check the indentation and the quotes here.';

/** Reads one document with the full parser. `stoppedAt` is the line at which the fast reader gave up. */
export function readWithLibrary(text: string, firstLine: number, stoppedAt: number, builder: NodeBuilder): Node {
  const { LineCounter, parseDocument } = yamlLibrary();
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const lineOf = (offset: number) => firstLine - 1 + lineCounter.linePos(Math.min(offset, text.length - 1)).line;
  // Earlier complaints are about loose indentation, which Go accepts.
  const error = document.errors.find(({ pos }) => lineOf(pos[0]) >= stoppedAt - 1) ?? document.errors[0];
  if (error) {
    const line = lineOf(error.pos[0]);
    if (error.code === 'RESOURCE_EXHAUSTION') throw tooDeep(builder.origin(line));
    // A quote or bracket that is never closed is noticed far below the line that opens it.
    const isUnclosed = error.code === 'MISSING_CHAR' || error.code === 'BAD_INDENT' || error.code === 'BLOCK_IN_FLOW';
    const origin = builder.origin(isUnclosed ? Math.min(line, stoppedAt) : line);
    if (MISPLACED_NO_BREAK_SPACE.test(text.split('\n')[line - firstLine] ?? '')) {
      const message = 'This line has a no-break space, as text copied from a web page does. Type a plain space there.';
      throw new InputError('invalid-yaml', builder.origin(line), message);
    }
    throw new InputError('invalid-yaml', origin, EXPLANATIONS[error.code] ?? UNREADABLE);
  }
  const converter = new Converter(builder, lineOf);
  return converter.convert(document.contents, builder.origin(lineOf(document.contents?.range[0] ?? 0)));
}

class Converter {
  constructor(
    private readonly builder: NodeBuilder,
    private readonly lineOf: (offset: number) => number,
  ) {}

  convert(source: ParsedNode | null, origin: Origin): Node {
    const { builder } = this;
    if (source === null) return builder.scalar('', 'plain', origin, 1);
    if (yamlLibrary().isAlias(source)) return builder.alias(source.source, origin);
    const untagged = this.content(source, origin);
    const node = source.tag ? builder.tagged(untagged, source.tag) : untagged;
    if (source.anchor) builder.anchor(source.anchor, node);
    return node;
  }

  private content(source: ParsedNode, origin: Origin): Node {
    const { builder } = this;
    const { isMap, isScalar, isSeq } = yamlLibrary();
    if (isScalar(source)) {
      const style = STYLES[source.type ?? ''] ?? 'plain';
      const textLine = this.lineOf(source.range[0]) + (style === 'literal' || style === 'folded' ? 1 : 0);
      return builder.scalar(source.source, style, origin, textLine);
    }
    builder.enter(origin);
    const items = isSeq(source) ? source.items.map((item) => this.convert(item, this.originOf(item, origin))) : [];
    const node = isMap(source) ? this.map(source.items, origin) : new ListNode(items, origin);
    builder.leave();
    return node;
  }

  private map(pairs: readonly { key: ParsedNode | null; value: ParsedNode | null }[], origin: Origin): Node {
    const { builder } = this;
    const entries = new Map<string, Node>();
    const merged: Node[] = [];
    for (const pair of pairs) {
      const at = this.originOf(pair.key, origin);
      const key = this.convert(pair.key, at);
      if (key.kind !== 'scalar') {
        const message =
          'A map or list stands where a key should, as in an unrendered "{{ template }}". Quote or render it.';
        throw new InputError('invalid-yaml', at, message);
      }
      const value = this.convert(pair.value, at);
      if (key.text === '<<' && key.style === 'plain') merged.push(value);
      else builder.put(entries, builder.key(key.text, key.tag !== 'str', at), value, at);
    }
    const sources = merged.flatMap((node) => (node.kind === 'list' ? node.items : [node]));
    return builder.map(entries, merged[0] && new ListNode(sources, merged[0].origin), origin);
  }

  private originOf(source: ParsedNode | null, parent: Origin): Origin {
    return source?.range ? this.builder.origin(this.lineOf(source.range[0])) : parent;
  }
}
