import type { ListNode, MapNode, Node, ScalarNode } from '../model/node.js';
import { compareKeys } from './write-key-order.js';
import { numberText } from './write-number.js';
import { fitsOnKeyLine, writeKey, writeString } from './write-string.js';

const STEP = 2;

/** One document, as kustomize prints it: keys sorted, block style, long strings folded, no comments. */
export function writeYaml(node: Node): string {
  const parts: string[] = [];
  if (isBlock(node)) writeBlock(node, 0, parts);
  else parts.push(inline(node, 0, STEP));
  return parts.join('');
}

function isBlock(node: Node): node is MapNode | ListNode {
  return node.kind === 'map' ? node.entries.size > 0 : node.kind === 'list' && node.items.length > 0;
}

/** Starts where the output stands, which is at column `indent`, and ends with a line break. */
function writeBlock(node: MapNode | ListNode, indent: number, parts: string[]): void {
  const margin = ' '.repeat(indent);
  if (node.kind === 'list') {
    node.items.forEach((item, index) => {
      parts.push(index === 0 ? '- ' : `${margin}- `);
      writeAfterIndicator(item, indent + STEP, parts);
    });
    return;
  }
  [...node.entries]
    .sort(([a], [b]) => compareKeys(a, b))
    .forEach(([key, value], index) => {
      if (index > 0) parts.push(margin);
      writeEntry(key, value, margin, parts);
    });
}

function writeEntry(key: string, value: Node, margin: string, parts: string[]): void {
  const inner = margin.length + STEP;
  if (!fitsOnKeyLine(key)) {
    parts.push(`? ${writeString(key, inner, inner)}${margin}: `);
    writeAfterIndicator(value, inner, parts);
    return;
  }
  const label = writeKey(key);
  if (!isBlock(value)) {
    parts.push(`${label}: ${inline(value, margin.length + [...label].length + 2, inner)}`);
    return;
  }
  // A list is not indented under its key.
  const indent = value.kind === 'list' ? margin.length : inner;
  parts.push(`${label}:\n${' '.repeat(indent)}`);
  writeBlock(value, indent, parts);
}

function writeAfterIndicator(node: Node, indent: number, parts: string[]): void {
  if (isBlock(node)) writeBlock(node, indent, parts);
  else parts.push(inline(node, indent, indent));
}

function inline(node: Node, column: number, indent: number): string {
  if (node.kind !== 'scalar') return node.kind === 'map' ? '{}\n' : '[]\n';
  return typeof node.value === 'string' ? writeString(node.value, column, indent) : `${plainText(node)}\n`;
}

function plainText(node: ScalarNode): string {
  return typeof node.value === 'number'
    ? numberText(node.value, node.tag === 'int' ? node.text : '')
    : String(node.value);
}
