import type { Scalar } from 'yaml';
import { goJson, sortedEntries } from '../../../lang/go-format.js';
import { InputError } from '../../../model/diagnostic.js';
import { isList, isObject, type Json } from '../../../model/json.js';
import { childOf, type Node, ScalarNode } from '../../../model/node.js';
import type { Origin } from '../../../model/origin.js';
import { yamlLibrary } from '../../../yaml/library.js';
import { parseEmbedded } from '../../../yaml/read.js';
import { resolvePlain } from '../../../yaml/scalars.js';
import { readsAsOtherType, styleFor } from '../../../yaml/write-string.js';
import { isMistyped } from './overwrite.js';

const TYPES = {
  plain: 'PLAIN',
  single: 'QUOTE_SINGLE',
  double: 'QUOTE_DOUBLE',
  literal: 'BLOCK_LITERAL',
  folded: 'BLOCK_FOLDED',
} as const;

/** Edits the JSON or YAML in a string and writes it back as kustomize does. Undefined when it holds neither. */
export function editEmbedded(
  scalar: ScalarNode,
  origin: Origin,
  edit: (document: Node) => Node,
): ScalarNode | undefined {
  const document = structureIn(scalar);
  if (!document) return undefined;
  const edited = edit(document);
  if (edited === document) return scalar;
  const isJson = /^\s*[[{]/.test(scalar.text);
  // kustomize gives up without a word on JSON that it cannot write.
  if (isJson && hasMistyped(edited)) return scalar;
  const writeJson = scalar.text.includes('\n') && scalar.text.includes('  ') ? indentedJson : goJson;
  const text = isJson ? writeJson(edited.value) : rewriteYaml(scalar.text, document, edited);
  return new ScalarNode(text, origin, 'str', text, scalar.style, scalar.textLine);
}

function hasMistyped(node: Node): boolean {
  return node.kind === 'scalar'
    ? isMistyped(node)
    : [...(node.kind === 'map' ? node.entries.values() : node.items)].some(hasMistyped);
}

function indentedJson(value: Json, margin = ''): string {
  const inner = `${margin}  `;
  let lines: string[] = [];
  if (isList(value)) lines = value.map((item) => indentedJson(item, inner));
  else if (isObject(value))
    lines = sortedEntries(value).map(([key, child]) => `${goJson(key)}: ${indentedJson(child, inner)}`);
  if (lines.length === 0) return goJson(value);
  const [open, close] = isList(value) ? '[]' : '{}';
  return `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${margin}${close}`;
}

function structureIn(scalar: ScalarNode): Node | undefined {
  try {
    const [document] = parseEmbedded(scalar, 'kustomize').documents;
    return document?.kind === 'scalar' ? undefined : document;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Keeps comments, key order and styles, which only the library's tree holds, but not blank lines or indentation. */
function rewriteYaml(text: string, before: Node, after: Node): string {
  const { isCollection, isMap, isNode, isScalar, parseDocument, visit } = yamlLibrary();
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  const fresh = (node: Node) => document.createNode(asText(node));
  const update = (target: unknown, old: Node | undefined, next: Node): unknown => {
    if (old === next) return target;
    if (next.kind === 'scalar') return isScalar(target) ? retext(target, next) : fresh(next);
    if (!isCollection(target) || isMap(target) !== (next.kind === 'map') || old?.origin !== next.origin)
      return fresh(next);
    for (const [key, child] of next.kind === 'map' ? next.entries : next.items.entries())
      if (childOf(old, key) !== child) target.set(key, update(target.get(key, true), childOf(old, key), child));
    return target;
  };
  update(document.contents, before, after);
  visit(document, (_, node) => {
    if (isNode(node)) node.spaceBefore = false;
  });
  document.errors = [];
  return document
    .toString({
      indentSeq: false,
      flowCollectionPadding: false,
      lineWidth: 0,
      directives: false,
      verifyAliasOrder: false,
    })
    .trim();
}

function retext(target: Scalar, next: ScalarNode): Scalar {
  target.value = next.text;
  if (isMistyped(next)) target.tag = `tag:yaml.org,2002:${next.tag}`;
  if (target.type !== 'PLAIN' || next.tag !== 'str') return target;
  if (resolvePlain(next.text, 'kustomize').tag !== 'str') target.type = 'QUOTE_DOUBLE';
  else if (!readsAsOtherType(next.text)) target.type = TYPES[styleFor(next.text)];
  return target;
}

/** The failsafe schema knows only strings, and prints them unquoted. */
function asText(node: Node): unknown {
  if (node.kind === 'list') return node.items.map(asText);
  if (node.kind === 'map') return new Map([...node.entries].map(([key, child]) => [key, asText(child)]));
  const scalar = new (yamlLibrary().Scalar)(node.text);
  scalar.type = TYPES[node.style];
  return scalar;
}
