import { builtinDefinition, builtinSchema, type MergeSchema } from '../../../kube/patch/merge-schema.js';
import {
  field,
  isObject,
  type Json,
  listAt,
  objectAt,
  setField,
  stringAt,
  stringsAt,
  valueAt,
} from '../../../model/json.js';
import type { Location } from '../../../model/origin.js';
import type { SourceFile } from '../../../model/source-file.js';
import { apiVersionOf, type KindTable } from '../identity.js';

const GVK = 'x-kubernetes-group-version-kind';
const STRATEGY = 'x-kubernetes-patch-strategy';
const SCHEMA_COMMENT = '# {"';
const MAX_REFERENCE_HOPS = 40;

type Definitions = (name: string) => Json | MergeSchema | undefined;

/** The schema that a kustomization's `openapi.path` names. */
export class CustomSchema {
  readonly clusterScoped: KindTable;
  private readonly kinds = new Map<string, Json>();

  /** kustomize forgets its own schema in favour of a custom one, unless it has already needed it. */
  constructor(
    private readonly document: Json,
    private readonly keepsBuiltin: boolean,
  ) {
    for (const definition of Object.values(objectAt(document, 'definitions') ?? {}))
      for (const gvk of listAt(definition, GVK)) this.kinds.set(kindKey(gvk).join(' '), definition);
    this.clusterScoped = clusterScopedKinds(document);
  }

  schemaOf(apiVersion: string, kind: string): MergeSchema | undefined {
    const definition = this.kinds.get(`${apiVersion} ${kind}`);
    if (definition === undefined) return this.keepsBuiltin ? builtinSchema(apiVersion, kind) : undefined;
    const builtin = (name: string) => (this.keepsBuiltin ? builtinDefinition(name) : undefined);
    return schemaFrom(definition, (name) => valueAt(this.document, 'definitions', name) ?? builtin(name));
  }
}

function kindKey(gvk: Json | undefined): [apiVersion: string, kind: string] {
  const [group, version, kind = ''] = ['group', 'version', 'kind'].map((key) => stringAt(gvk, key));
  return [apiVersionOf({ group, version }), kind];
}

/** A kind is cluster-scoped when it is served, and never under a namespace. */
function clusterScopedKinds(document: Json): KindTable {
  const served = Object.entries(objectAt(document, 'paths') ?? {}).map(([path, operations]) => ({
    key: kindKey(valueAt(operations, 'get', GVK)),
    isNamespaced: path.includes('namespaces/{namespace}'),
  }));
  const namespaced = new Set(served.filter((path) => path.isNamespaced).map(({ key }) => key.join(' ')));
  const table: Record<string, string[]> = {};
  for (const { key } of served.filter(({ key }) => key[1] && !namespaced.has(key.join(' '))))
    setField(table, key[0], [...stringsAt(table, key[0]), key[1]]);
  return table;
}

function isMergeSchema(schema: Json | MergeSchema | undefined): schema is MergeSchema {
  return isObject(schema) && typeof schema.field === 'function';
}

function schemaFrom(source: Json | undefined, definitions: Definitions): MergeSchema | undefined {
  let schema: Json | MergeSchema | undefined = source;
  for (let hops = 0; hops < MAX_REFERENCE_HOPS; hops++) {
    if (isMergeSchema(schema)) return schema;
    const reference = stringAt(schema, '$ref');
    if (reference === undefined) return schema ? resolvedSchema(schema, definitions) : undefined;
    schema = definitions(reference.replace('#/definitions/', ''));
  }
  return undefined;
}

function resolvedSchema(schema: Json, definitions: Definitions): MergeSchema {
  const isMerged = stringAt(schema, STRATEGY)?.split(',').includes('merge');
  const listKeys = stringsAt(schema, 'x-kubernetes-list-map-keys');
  const mergeKey = stringAt(schema, 'x-kubernetes-patch-merge-key');
  const keys = listKeys.length > 0 || mergeKey === undefined ? listKeys : [mergeKey];
  return {
    keys: isMerged ? keys : undefined,
    field(name) {
      const items = field(schema, 'items');
      if (items) return schemaFrom(items, definitions)?.field(name);
      return schemaFrom(valueAt(schema, 'properties', name) ?? objectAt(schema, 'additionalProperties'), definitions);
    },
  };
}

/** Schemas written as a JSON comment after or above a key, by the place of that key. */
export class CommentSchemas {
  private readonly byPlace = new Map<string, MergeSchema | undefined>();
  private readonly scanned = new WeakSet<SourceFile>();

  scan(file: SourceFile): void {
    if (this.scanned.has(file)) return;
    this.scanned.add(file);
    if (!file.text.includes(SCHEMA_COMMENT)) return;
    file.text.split('\n').forEach((line, index) => {
      const comment = line.indexOf(SCHEMA_COMMENT);
      if (comment < 0) return;
      const keyLine = index + (line.trimStart().startsWith('#') ? 2 : 1);
      this.byPlace.set(`${keyLine} ${file.name}`, schemaInComment(line.slice(comment + 1)));
    });
  }

  at({ file, line }: Location): MergeSchema | undefined {
    return this.byPlace.size > 0 ? this.byPlace.get(`${line} ${file}`) : undefined;
  }
}

function schemaInComment(text: string): MergeSchema | undefined {
  try {
    const schema: Json = JSON.parse(text);
    return (field(schema, '$ref') ?? field(schema, 'type')) ? schemaFrom(schema, builtinDefinition) : undefined;
  } catch {
    // Any other comment is just a comment.
    return undefined;
  }
}
