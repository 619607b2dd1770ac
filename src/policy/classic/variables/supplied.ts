import { field, isObject, type Json, type JsonObject, setField } from '../../../model/json.js';

/** Nests values named like `a.b."c.d"` into maps. */
export function nestValues(values: Readonly<Record<string, Json>>): JsonObject {
  if (Object.keys(values).length === 0) return values;
  let nested: Json = {};
  for (const [name, value] of Object.entries(values)) {
    const steps = Array.from(name.matchAll(/"([^"]*)"|[^.]+/g), (match) => match[1] ?? match[0]);
    nested = overlay(
      nested,
      steps.reduceRight<Json>((inner, step) => ({ [step]: inner }), value),
    );
  }
  return isObject(nested) ? nested : {};
}

/** Merges maps key by key; anything else on top replaces what is below. */
export function overlay(below: Json | undefined, top: Json): Json {
  if (!isObject(below) || !isObject(top)) return top;
  const merged: Record<string, Json> = { ...below };
  for (const [key, value] of Object.entries(top)) setField(merged, key, overlay(field(below, key), value));
  return merged;
}
