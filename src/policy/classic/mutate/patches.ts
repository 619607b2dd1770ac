import { applyJsonPatch } from '../../../kube/patch/json-patch.js';
import { PatchError } from '../../../kube/patch/patch-error.js';
import { strategicMerge } from '../../../kube/patch/strategic-merge.js';
import { InputError } from '../../../model/diagnostic.js';
import { type FieldPath, field, isList, isObject, type Json, type JsonObject } from '../../../model/json.js';
import { ListNode, MapNode, type Node, nodeOf, ScalarNode } from '../../../model/node.js';
import { parseYaml } from '../../../yaml/read.js';
import { ruleError } from '../fault.js';
import type { Bindings } from '../variables/bindings.js';
import { compileTemplate } from '../variables/template.js';
import { resolveAnchors } from './anchors.js';

/** The object after a patch; when an anchor stopped the patch, the same object and that anchor. */
export interface Patched {
  readonly object: JsonObject;
  readonly unmet?: string;
}

export type Patcher = (object: JsonObject, bindings: Bindings) => Patched;

/** Patched objects are compared as plain values, so their lines play no part. */
const NO_ORIGIN = { file: '', line: 1 };

/** Compiles the patch of `holder`, which stands at `path` in the `document` that references start from. */
export function compilePatch(holder: Json, document: Json, path: FieldPath): Patcher {
  const templateAt = (key: string) => compileTemplate(field(holder, key) ?? null, document, [...path, key]);
  const [merge, operations] = [templateAt('patchStrategicMerge'), templateAt('patchesJson6902')];
  if (merge.constant !== null) return (object, bindings) => guarded(() => mergeInto(object, merge.fill(bindings)));
  let parsed: { readonly text: Json; readonly operations: readonly Node[] } | undefined;
  return (object, bindings) =>
    guarded(() => {
      const text = operations.fill(bindings);
      if (parsed?.text !== text) parsed = { text, operations: parseOperations(text) };
      return { object: objectOf(applyJsonPatch(nodeOf(object, NO_ORIGIN), parsed.operations, 'kyverno')) };
    });
}

function mergeInto(object: JsonObject, written: Json): Patched {
  const resolved = resolveAnchors(written, object);
  if ('unmet' in resolved) return { object, unmet: resolved.unmet };
  if (!isObject(resolved.patch)) throw ruleError('patchStrategicMerge must be a map.');
  if (Object.keys(resolved.patch).length === 0) return { object };
  return { object: objectOf(strategicMerge(quotedNodeOf(object), nodeOf(resolved.patch, NO_ORIGIN))) };
}

/** Kyverno merges into the resource's JSON, where a number or boolean that replaces a string inherits its quotes. */
function quotedNodeOf(value: JsonObject): MapNode;
function quotedNodeOf(value: Json): Node;
function quotedNodeOf(value: Json): Node {
  if (typeof value === 'string') return new ScalarNode(value, NO_ORIGIN, 'str', value, 'double');
  if (isList(value))
    return new ListNode(
      value.map((item) => quotedNodeOf(item)),
      NO_ORIGIN,
    );
  if (!isObject(value)) return new ScalarNode(value, NO_ORIGIN);
  const entries = new Map<string, Node>();
  for (const key of Object.keys(value)) entries.set(key, quotedNodeOf(value[key] ?? null));
  return new MapNode(entries, NO_ORIGIN);
}

function parseOperations(text: Json): readonly Node[] {
  const [list] = typeof text === 'string' ? parseYaml(text, NO_ORIGIN, 'kubectl').documents : [];
  if (list?.kind !== 'list') throw ruleError('patchesJson6902 must be text that holds a list of operations.');
  return list.items;
}

function objectOf(node: Node | undefined): JsonObject {
  if (node?.kind !== 'map') throw ruleError('The patch leaves no object.');
  return node.value;
}

function guarded(patch: () => Patched): Patched {
  try {
    return patch();
  } catch (error) {
    if (error instanceof PatchError || error instanceof InputError)
      throw ruleError(`The patch cannot be applied: ${error.message}`);
    throw error;
  }
}
