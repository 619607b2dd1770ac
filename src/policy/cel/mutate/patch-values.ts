import fastJsonPatch from 'fast-json-patch';
import { applyJsonPatch } from '../../../kube/patch/json-patch.js';
import { PatchError } from '../../../kube/patch/patch-error.js';
import { CelError, isList, isTextMap, Struct, toJson, typeNameOf, type Value } from '../../../lang/cel/index.js';
import { isObject, type Json, type JsonObject, stringAt } from '../../../model/json.js';
import { childOf, type Node, nodeOf } from '../../../model/node.js';
import type { Location } from '../../../model/origin.js';

/** The fields that an `Object{}` sets. Throws CelError. */
export function configurationOf(value: Value): JsonObject {
  const json = value instanceof Struct && value.typeName === 'Object' ? toJson(value) : undefined;
  if (!isObject(json)) throw new CelError(`the result is of type ${typeNameOf(value)}, not Object`);
  checkTypeNames(value, 'Object');
  return json;
}

/** Each nested object must be named for its place, as `Object.spec.containers` is. */
function checkTypeNames(value: Value, expected: string): void {
  if (isList(value)) for (const item of value) checkTypeNames(item, expected);
  if (isTextMap(value)) for (const [key, item] of Object.entries(value)) checkTypeNames(item, `${expected}.${key}`);
  if (!(value instanceof Struct)) return;
  if (value.typeName !== expected) throw new CelError(`${value.typeName}{} stands where ${expected}{} is expected`);
  const unset = Object.keys(value.fields).find((key) => value.fields[key] === null);
  if (unset) throw new CelError(`${expected}.${unset} is null. An apply configuration cannot remove a field`);
  checkTypeNames(value.fields, expected);
}

/** Applies a list of `JSONPatch{}`. When a `test` among them fails, none is applied. Throws CelError. */
export function applyPatches(object: JsonObject, value: Value, location: Location): JsonObject {
  if (!isList(value) || !value.every((item) => item instanceof Struct && item.typeName === 'JSONPatch'))
    throw new CelError('the result is not a list of JSONPatch');
  if (value.length === 0) return object;
  let document: Node = nodeOf(object, location);
  for (const operation of value.map(toJson)) {
    try {
      // The API server and kustomize use the same library.
      document = applyJsonPatch(document, [nodeOf(operation, location)], 'kustomize');
    } catch (error) {
      if (!(error instanceof PatchError)) throw error;
      if (isFailedTest(document, operation)) return object;
      throw new CelError(error.message);
    }
  }
  if (document.kind !== 'map') throw new CelError('the patch leaves no object');
  return document.value;
}

/** A test below a parent that does not exist is an error instead. */
function isFailedTest(document: Node, operation: Json): boolean {
  if (stringAt(operation, 'op') !== 'test') return false;
  const steps = (stringAt(operation, 'path') ?? '').split('/').slice(1, -1).map(fastJsonPatch.unescapePathComponent);
  const parent = steps.reduce<Node | undefined>(
    (node, step) => childOf(node, node?.kind === 'list' ? Number(step) : step),
    document,
  );
  return parent !== undefined;
}
