import { field, isList, isObject, type Json, type JsonObject } from '../../model/json.js';

/** Gives one part of an object its defaults. It returns the same object when there is nothing to add. */
export type Defaulter = (object: JsonObject, old: Json | undefined) => JsonObject;

/** A field's default, or a function that tells it. Undefined means that there is none. */
type Default = Json | ((object: JsonObject, old: Json | undefined) => Json | undefined);

interface Defaults {
  /** Fields in which the server cannot tell `false`, `0` or empty text from nothing. */
  readonly omitZero?: readonly string[];
  /** For fields that are absent or empty text. A function sees the defaults that precede it. */
  readonly fill?: Readonly<Record<string, Default>>;
  /** For the object in a field, or for each object in a list. */
  readonly within?: Readonly<Record<string, Defaulter>>;
}

export function defaults({ omitZero = [], fill = {}, within = {} }: Defaults): Defaulter {
  const fills = Object.entries(fill).map(([name, value]) => ({ name, value }));
  const children = Object.entries(within).map(([name, defaulter]) => ({ name, defaulter }));
  return (object, old) => {
    let copy: Record<string, Json> | undefined;
    for (const name of omitZero) {
      if (object[name] === undefined || object[name]) continue;
      copy ??= copyOf(object);
      delete copy[name];
    }
    for (const { name, value } of fills) {
      const current = (copy ?? object)[name];
      if (current !== undefined && current !== '') continue;
      const filled = typeof value === 'function' ? value(copy ?? object, old) : value;
      if (filled === undefined || filled === current) continue;
      copy ??= copyOf(object);
      copy[name] = filled;
    }
    for (const { name, defaulter } of children) {
      const current = (copy ?? object)[name];
      if (current === undefined) continue;
      const result = applyWithin(current, defaulter, field(old, name));
      if (result === current) continue;
      copy ??= copyOf(object);
      copy[name] = result;
    }
    return copy ?? object;
  };
}

export function inTurn(...steps: Defaulter[]): Defaulter {
  return (object, old) => steps.reduce((current, step) => step(current, old), object);
}

export function when(holds: (object: JsonObject) => boolean, defaulter: Defaulter): Defaulter {
  return (object, old) => (holds(object) ? defaulter(object, old) : object);
}

export function inSpec(spec: Defaulter): Defaulter {
  return defaults({ fill: { spec: {} }, within: { spec } });
}

function copyOf(object: JsonObject): Record<string, Json> {
  return { ...object };
}

/** The items of an old and a new list are paired by name. */
function applyWithin(value: Json, defaulter: Defaulter, old: Json | undefined): Json {
  if (isObject(value)) return defaulter(value, old);
  if (!isList(value)) return value;
  const oldByName = isList(old) ? new Map(old.map((item) => [field(item, 'name'), item])) : undefined;
  const items = value.map((item) => (isObject(item) ? defaulter(item, oldByName?.get(item.name)) : item));
  return items.every((item, index) => item === value[index]) ? value : items;
}
