// Splits a dump of kustomize's built-in tables into the JSON files that the renderer and the merge patch import.
// Usage: node scripts/derive-kustomize-tables.mjs KUSTOMIZE_TABLES_JSON
import { readFileSync, writeFileSync } from 'node:fs';

const [input] = process.argv.slice(2);
if (!input) {
  console.error('usage: derive-kustomize-tables.mjs KUSTOMIZE_TABLES_JSON');
  process.exit(2);
}
const tables = JSON.parse(readFileSync(input, 'utf8'));

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));
const write = (path, value) => writeFileSync(new URL(`../src/${path}`, import.meta.url), `${JSON.stringify(value)}\n`);

// A field names the type of its map, or of the items of its list; only a merged list has `keys`.
const mergeField = (field) => (typeof field === 'string' ? { type: field } : { type: field.items, keys: field.keys });

write('kube/patch/tables/merge-keys.json', {
  kinds: tables.strategicMerge.kinds,
  types: mapValues(tables.strategicMerge.types, (fields) => mapValues(fields, mergeField)),
});
write('render/kustomize/tables/field-specs.json', { ...tables.fieldSpecs, nameReference: tables.nameReference });
write('render/kustomize/tables/kinds.json', {
  clusterScoped: tables.clusterScoped,
  neverRenamed: tables.prefixSuffixSkip,
  order: tables.legacySortOrder,
});
