import table from './tables/merge-keys.json' with { type: 'json' };

/** What a merge patch needs to know of a map, or of a list and its items. */
export interface MergeSchema {
  /** Present when the list is merged: the fields that identify an item, or none for a set of scalars. */
  readonly keys: readonly string[] | undefined;
  /** A field of the map, or of each item of the list. */
  field(name: string): MergeSchema | undefined;
}

export type SchemaLookup = (apiVersion: string, kind: string) => MergeSchema | undefined;

type Table<T> = Readonly<Record<string, Readonly<Record<string, T>>>>;

const KINDS: Table<string> = table.kinds;
const TYPES: Table<{ readonly type?: string; readonly keys?: readonly string[] }> = table.types;

function row<T>(rows: Table<T>, name: string): [string, T][] {
  return Object.hasOwn(rows, name) ? Object.entries(rows[name] ?? {}) : [];
}

class BuiltinSchema implements MergeSchema {
  private fields: ReadonlyMap<string, MergeSchema> | undefined = undefined;

  constructor(
    private readonly type = '',
    readonly keys: readonly string[] | undefined = undefined,
  ) {}

  field(name: string): MergeSchema | undefined {
    this.fields ??= new Map(row(TYPES, this.type).map(([key, { type, keys }]) => [key, new BuiltinSchema(type, keys)]));
    return this.fields.get(name);
  }
}

const byApiVersion = new Map<string, ReadonlyMap<string, MergeSchema>>();

/** kustomize and Kyverno know the kinds of Kubernetes 1.21, by their exact apiVersion. */
export const builtinSchema: SchemaLookup = (apiVersion, kind) => {
  let kinds = byApiVersion.get(apiVersion);
  if (!kinds) {
    kinds = new Map(row(KINDS, apiVersion).map(([name, type]) => [name, new BuiltinSchema(type)]));
    byApiVersion.set(apiVersion, kinds);
  }
  return kinds.get(kind);
};

/** A type by its OpenAPI name, such as `io.k8s.api.core.v1.Container`. */
export function builtinDefinition(name: string): MergeSchema | undefined {
  const type = name.split('.').slice(-3).join('.');
  return Object.hasOwn(TYPES, type) ? new BuiltinSchema(type) : undefined;
}
