import { type FieldPath, field, isList, isObject, type Json, setField } from '../../model/json.js';

/** A value with the fields that it came from. */
export interface Traced {
  readonly value: Json;
  /** Set when the value is one field, present or not. */
  readonly path?: FieldPath;
  /** The most decisive first. */
  readonly reads: readonly FieldPath[];
  /** Set when a plain path met a missing key. */
  readonly unknown?: boolean;
  /** The parts of a list or object that the query built. */
  readonly items?: readonly Traced[];
  readonly entries?: ReadonlyMap<string, Traced>;
}

/** Nobody reads further, and each item of a list may inherit the reads of the whole. */
const MAX_READS = 200;

function readsOf(sources: readonly Traced[]): FieldPath[] {
  const reads = new Set<FieldPath>();
  for (const source of sources) {
    for (const path of source.reads) if (reads.add(path).size === MAX_READS) return [...reads];
  }
  return [...reads];
}

/** A new value that was worked out from others. */
export function derived(value: Json, ...sources: Traced[]): Traced {
  return { value, reads: readsOf(sources) };
}

export function withReads(traced: Traced, ...sources: Traced[]): Traced {
  return { ...traced, reads: readsOf(sources) };
}

/** `source` is what an empty list is put down to. Items that are set count before those that are not. */
export function listOf(items: readonly Traced[], source?: Traced): Traced {
  const present = items.filter(({ value }) => value !== null);
  const reads = items.length === 0 && source ? source.reads : readsOf(present.length > 0 ? present : items);
  return { value: items.map(({ value }) => value), items, reads };
}

export function objectOf(keys: readonly string[], items: readonly Traced[]): Traced {
  const entries = new Map(keys.map((key, index) => [key, items[index] ?? derived(null)]));
  const value: Record<string, Json> = {};
  for (const [key, entry] of entries) setField(value, key, entry.value);
  return { value, entries, reads: readsOf(items) };
}

function partOf(parent: Traced, step: string | number, value: Json): Traced {
  const path = parent.path && [...parent.path, step];
  return { value, path, reads: path ? [path] : parent.reads };
}

export function childOf(parent: Traced, key: string): Traced {
  const value = field(parent.value, key);
  const child = parent.entries?.get(key) ?? partOf(parent, key, value ?? null);
  return value === undefined && isObject(parent.value) ? { ...child, unknown: true } : child;
}

/** None when the value is no list. */
export function itemsOf(list: Traced): readonly Traced[] {
  return list.items ?? (isList(list.value) ? list.value.map((item, index) => partOf(list, index, item)) : []);
}
