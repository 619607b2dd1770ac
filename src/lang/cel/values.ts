import { CelError } from './errors.js';

/**
 * Plain JSON is a value as it stands. A whole `number` is an int and any other a double. An int that a `number` cannot
 * hold exactly is a `bigint`, and a double that happens to be whole is a `WholeDouble`.
 */
export type Value = null | boolean | string | number | bigint | List | TextMap | Opaque;
export type List = readonly Value[];
/** A map whose keys are all strings. */
export interface TextMap {
  readonly [key: string]: Value;
}

/** The base of every value that JSON has no form for. Hosts extend it, and give it methods through overloads. */
export abstract class Opaque {
  abstract readonly typeName: string;

  equals(other: Value): boolean {
    return this === other;
  }

  /** Defined on values that have fields; gives undefined for a field that is not set. */
  field?(name: string): Value | undefined;

  /** Defined on values that can be written as JSON: what stands for this one there. */
  plain?(): Value;
}

class WholeDouble extends Opaque {
  readonly typeName = 'double';
  constructor(readonly value: number) {
    super();
  }
}

export class Uint extends Opaque {
  readonly typeName = 'uint';
  constructor(readonly value: bigint) {
    super();
  }
}

export class Bytes extends Opaque {
  readonly typeName = 'bytes';
  constructor(readonly value: Buffer) {
    super();
  }
  override equals(other: Value): boolean {
    return other instanceof Bytes && this.value.equals(other.value);
  }
  override plain(): Value {
    return this.value.toString('base64');
  }
}

export class Optional extends Opaque {
  readonly typeName = 'optional_type';
  constructor(readonly value: Value | undefined) {
    super();
  }
  override plain(): Value {
    if (this.value === undefined) throw new CelError('optional.none() dereference');
    return this.value;
  }
}

export const NONE = new Optional(undefined);

export function optionalOf(value: Value | undefined): Optional {
  return value === undefined ? NONE : new Optional(value);
}

export class TypeValue extends Opaque {
  readonly typeName = 'type';
  constructor(readonly name: string) {
    super();
  }
  override equals(other: Value): boolean {
    return other instanceof TypeValue && other.name === this.name;
  }
}

/** What `Object{...}`, `Object.spec{...}` and `JSONPatch{...}` build. */
export class Struct extends Opaque {
  constructor(
    readonly typeName: string,
    readonly fields: TextMap,
  ) {
    super();
  }
  override field(name: string): Value | undefined {
    return Object.hasOwn(this.fields, name) ? this.fields[name] : undefined;
  }
  override plain(): Value {
    return this.fields;
  }
}

export type Int = number | bigint;

export const INT_LIMIT = 2n ** 63n;
export const UINT_LIMIT = 2n ** 64n;

export function isInt(value: Value): value is Int {
  if (typeof value !== 'number') return typeof value === 'bigint';
  return Number.isInteger(value) && value < 2 ** 63 && value >= -(2 ** 63);
}

export function isDouble(value: Value): value is number | WholeDouble {
  return typeof value === 'number' ? !isInt(value) : value instanceof WholeDouble;
}

export function isList(value: Value): value is List {
  return Array.isArray(value);
}

export function isTextMap(value: Value): value is TextMap {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Opaque);
}

export function intOf(value: bigint): Int {
  if (value >= INT_LIMIT || value < -INT_LIMIT) throw new CelError('integer overflow');
  const small = Number(value);
  return Number.isSafeInteger(small) ? small : value;
}

export function uintOf(value: bigint): Uint {
  if (value >= UINT_LIMIT || value < 0n) throw new CelError('unsigned integer overflow');
  return new Uint(value);
}

export function doubleOf(value: number): number | WholeDouble {
  return Number.isInteger(value) ? new WholeDouble(value) : value;
}

/** The magnitude of an int, uint or double. */
export function numericValue(value: Value): number | bigint | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return value;
  return value instanceof WholeDouble || value instanceof Uint ? value.value : undefined;
}

export function typeNameOf(value: Value): string {
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'bool';
  if (typeof value !== 'object') return isInt(value) ? 'int' : 'double';
  if (value === null) return 'null_type';
  if (value instanceof Opaque) return value.typeName;
  return isList(value) ? 'list' : 'map';
}
