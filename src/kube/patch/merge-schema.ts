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

function cell<T>(rows: Table<T>, row: string, column: string): T | undefined {
  const cells = Object.hasOwn(rows, row) ? rows[row] : undefined;
  return cells && Object.hasOwn(cells, column) ? cells[column] : undefined;
}

class BuiltinSchema implements MergeSchema {
  constructor(
    private readonly type: string | undefined,
    readonly keys: readonly string[] | undefined,
  ) {}

  field(name: string): MergeSchema | undefined {
    const found = this.type === undefined ? undefined : cell(TYPES, this.type, name);
    return found && new BuiltinSchema(found.type, found.keys);
  }
}

/** kustomize and Kyverno know the kinds of Kubernetes 1.21, by their exact apiVersion. */
export const builtinSchema: SchemaLookup = (apiVersion, kind) => {
  const type = cell(KINDS, apiVersion, kind);
  return type === undefined ? undefined : new BuiltinSchema(type, undefined);
};

/** A type by its OpenAPI name, such as `io.k8s.api.core.v1.Container`. */
export function builtinDefinition(name: string): MergeSchema {
  return new BuiltinSchema(name.split('.').slice(-3).join('.'), undefined);
}
