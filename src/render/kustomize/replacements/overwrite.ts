import { PatchError } from '../../../kube/patch/patch-error.js';
import { inStyleOf } from '../../../kube/patch/strategic-merge.js';
import { childOf, type MapNode, type Node, ScalarNode } from '../../../model/node.js';
import { type Origin, related, withVia } from '../../../model/origin.js';
import { resolvePlain } from '../../../yaml/scalars.js';
import { textIn } from '../node-fields.js';

/** Scalars that a replacement created. They have no type of their own, and take that of whatever they are given. */
const untyped = new WeakSet<Node>();

export function untypedScalar(text: string, origin: Origin): ScalarNode {
  const { value, tag } = resolvePlain(text, 'kustomize');
  const node = new ScalarNode(value, origin, tag, text);
  untyped.add(node);
  return node;
}

/** Whether a number, boolean or null was given text that is not one. */
export function isMistyped(node: Node): boolean {
  return node.kind === 'scalar' && typeof node.value === 'string' && node.tag !== 'str' && node.tag !== 'timestamp';
}

/** A scalar takes only the text of the value, and keeps its own type even if the text does not fit it. */
export function overwritten(field: Node, value: Node): Node {
  if (field.kind !== 'scalar') return value;
  const { origin } = value;
  const text = value.kind === 'scalar' ? value.text : '';
  if (untyped.has(field)) return untypedScalar(text, origin);
  if (field.tag === 'str' || field.tag === 'binary') return inStyleOf(field, new ScalarNode(text, origin));
  const read = resolvePlain(text, 'kustomize');
  const fits = read.tag === field.tag || (read.tag === 'int' && field.tag === 'float');
  return new ScalarNode(fits ? read.value : text, origin, field.tag, text);
}

/** An index before the first part or past the last one adds a part there. */
function withPart(text: string, delimiter: string, index: number, part: string): string {
  if (index < 0) return part + delimiter + text;
  let start = 0;
  for (let skipped = 0; skipped < index; skipped++) {
    const next = text.indexOf(delimiter, start);
    if (next < 0) return text + delimiter + part;
    start = next + delimiter.length;
  }
  const end = text.indexOf(delimiter, start);
  return text.slice(0, start) + part + (end < 0 ? '' : text.slice(end));
}

/** Overwrites a field of a resource, or the part of it that `options` picks. */
export function replaced(field: Node, value: Node, options: MapNode | undefined, at: Origin): Node {
  const delimiter = textIn(options, 'delimiter');
  let whole = value;
  if (delimiter) {
    if (field.kind !== 'scalar') throw new PatchError(`a delimiter cannot split a ${field.kind}`, at);
    const index = Number(childOf(options, 'index')?.value ?? 0);
    const part = value.kind === 'scalar' ? value.text : '';

    whole = new ScalarNode(
      withPart(field.text, delimiter, index, part),
      withVia(value.origin, related(field.origin, 'The rest of the value is set here')),
    );
  }
  const result = overwritten(field, whole);
  if (field.kind === 'scalar' && isMistyped(result))
    throw new PatchError(`the field keeps its type (${field.tag}), and only a string can take this value`, at);
  return result;
}
