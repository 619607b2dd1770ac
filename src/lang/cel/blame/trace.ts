import type { FieldPath } from '../../../model/json.js';
import { charge } from '../runtime/budget.js';
import { isList, Optional, type Value } from '../values.js';

/** Fields that together had one effect. The first is the one to report. */
export type Reason = readonly FieldPath[];

/** A value and where it came from. For an optional, all of this describes the value inside. */
export interface Trace {
  readonly value: Value;
  /** Set when the value is this very field, or stands in for it because it is missing. */
  readonly field?: FieldPath | undefined;
  /** Each would have been enough, so all must change for the value to change. */
  readonly reasons: readonly Reason[];
  /** The parts of a list or map that the expression built. */
  readonly items?: readonly Trace[] | undefined;
  readonly entries?: ReadonlyMap<Value, Trace> | undefined;
  /** For a filtered list and its size: why items were left out. */
  readonly dropped?: readonly Reason[] | undefined;
}

export function untraced(value: Value): Trace {
  return { value, reasons: [] };
}

export function atField(value: Value, field: FieldPath): Trace {
  return { value, field, reasons: [[field]] };
}

/** The same origin for the value in another form, such as wrapped in an optional. */
export function withValue({ field, reasons, items, entries, dropped }: Trace, value: Value): Trace {
  return { value, field, reasons, items, entries, dropped };
}

/** The trace of one item or entry of a traced list or map. */
export function partOf(whole: Trace, key: Value, value: Value): Trace {
  const built = typeof key === 'number' && whole.items ? whole.items[key] : whole.entries?.get(key);
  if (built) return withValue(built, value);
  if (whole.field && (typeof key === 'string' || typeof key === 'number')) return atField(value, [...whole.field, key]);
  return { value, reasons: whole.reasons };
}

export function itemsOf(list: Trace): readonly Trace[] {
  const value = list.value instanceof Optional ? (list.value.value ?? null) : list.value;
  if (!isList(value)) return [];
  charge(value.length);
  return list.items ?? value.map((item, index) => partOf(list, index, item));
}

/** A list built from parts. An item that came from no field has nothing to answer for. */
export function listOf(value: Value, items: readonly Trace[]): Trace {
  return { value, items, reasons: allReasons(items) };
}

export function allReasons(traces: readonly Trace[]): Reason[] {
  return concatMap(traces, (trace) => trace.reasons);
}

/** As `flatMap`, which V8 runs many times slower, and paid for. */
export function concatMap<T, U>(items: readonly T[], partsOf: (item: T, index: number) => readonly U[]): U[] {
  const all: U[] = [];
  items.forEach((item, index) => {
    const parts = partsOf(item, index);
    charge(parts.length);
    for (const part of parts) all.push(part);
  });
  return all;
}

export function startsWith(path: FieldPath, prefix: FieldPath): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}

/** Up to this many, comparing every pair is quicker than making keys. */
const FEW_PATHS = 12;

export function distinctPaths(paths: readonly FieldPath[]): FieldPath[] {
  if (paths.length <= FEW_PATHS) {
    return paths.filter(
      (path, index) => paths.findIndex((other) => other.length === path.length && startsWith(other, path)) === index,
    );
  }
  charge(paths.length * 5);
  return [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
}
