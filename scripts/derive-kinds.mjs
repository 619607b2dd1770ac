// Writes src/kube/tables/served-kinds.json from a dump of an API server's discovery and OpenAPI documents.
// Usage: node scripts/derive-kinds.mjs kubernetes-schema.json
import { readFileSync, writeFileSync } from 'node:fs';

const { resources } = JSON.parse(readFileSync(process.argv[2], 'utf8'));

const table = {};
for (const { group, version, kind, resource, namespaced } of resources) {
  const apiVersion = group ? `${group}/${version}` : version;
  table[apiVersion] ??= {};
  table[apiVersion][kind] = `${resource} ${namespaced ? 'Namespaced' : 'Cluster'}`;
}
writeFileSync(new URL('../src/kube/tables/served-kinds.json', import.meta.url), `${JSON.stringify(table, null, 2)}\n`);
