import type { ScalarNode } from '../../../model/node.js';
import type { Layer } from '../layer.js';
import { fieldConfigOfCrds } from './crd-fields.js';
import { decode } from './decode.js';
import { DEFAULT_FIELDS, type FieldConfig, fieldConfigOf, mergeFieldConfigs } from './field-config.js';
import { CONFIGURATION } from './shapes.js';

/** Adds the defaults, and the files under `configurations` and `crds`, to the field specs that the bases brought. */
export function addFieldConfigs(
  layer: Layer,
  configurations: readonly ScalarNode[],
  crds: readonly ScalarNode[],
): void {
  const documents = (entries: readonly ScalarNode[]) => entries.flatMap((entry) => layer.readDocument(entry) ?? []);
  const mergeAll = (configs: FieldConfig[]) => configs.reduce<FieldConfig | undefined>(mergeFieldConfigs, undefined);
  const custom = mergeAll(
    documents(configurations).map((node) => fieldConfigOf(decode(node, CONFIGURATION, 'strict'))),
  );
  const fromCrds = mergeAll(documents(crds).map(fieldConfigOfCrds));
  const fields = mergeFieldConfigs(
    layer.gathered.fields,
    custom ? mergeFieldConfigs(DEFAULT_FIELDS, custom) : DEFAULT_FIELDS,
  );
  layer.gathered.fields = fromCrds ? mergeFieldConfigs(fields, fromCrds) : fields;
}
