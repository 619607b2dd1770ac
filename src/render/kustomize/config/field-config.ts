import type { MapNode } from '../../../model/node.js';
import { type Gvk, gvkIn } from '../identity.js';
import { mapsIn } from '../node-fields.js';
import { compareKinds } from '../sort.js';
import defaults from '../tables/field-specs.json' with { type: 'json' };
import { type FieldSpecs, fieldSpecsIn, mergeSpecs } from './field-spec.js';

/** A kind that can be referred to by name, and the fields that do so. */
export interface NameReference extends Gvk {
  readonly fieldSpecs: FieldSpecs;
}

const SPEC_LISTS = [
  'namePrefix',
  'nameSuffix',
  'namespace',
  'commonLabels',
  'labels',
  'templateLabels',
  'commonAnnotations',
  'varReference',
  'images',
  'replicas',
] as const;

type SpecList = (typeof SPEC_LISTS)[number];

/** Which fields each of a kustomization's settings reaches: the defaults, `configurations` and `crds` together. */
export type FieldConfig = { readonly [list in SpecList]?: FieldSpecs } & {
  readonly nameReference?: readonly NameReference[];
};

export const DEFAULT_FIELDS: FieldConfig = defaults;

/** Every overlay merges the same few configurations, so the results are kept. */
const merges = new WeakMap<FieldConfig, WeakMap<FieldConfig, FieldConfig>>();

export function fieldConfigOf(configuration: MapNode): FieldConfig {
  return {
    ...eachList((list) => fieldSpecsIn(configuration, list).sort(compareKinds)),
    nameReference: mapsIn(configuration, 'nameReference').map((reference) => ({
      ...gvkIn(reference),
      fieldSpecs: fieldSpecsIn(reference, 'fieldSpecs'),
    })),
  };
}

export function mergeFieldConfigs(first: FieldConfig | undefined, second: FieldConfig): FieldConfig {
  if (second === DEFAULT_FIELDS && (first ?? second) === second) return second;
  const known = merges.get(second) ?? new WeakMap<FieldConfig, FieldConfig>();
  const merged = known.get(first ?? second) ?? {
    ...eachList((list) => mergeSpecs(first?.[list] ?? [], second[list] ?? []).toSorted(compareKinds)),
    nameReference: mergeReferences([...(first?.nameReference ?? []), ...(second.nameReference ?? [])]),
  };
  merges.set(second, known.set(first ?? second, merged));
  return merged;
}

function eachList(make: (list: SpecList) => FieldSpecs): FieldConfig {
  return Object.fromEntries(SPEC_LISTS.map((list) => [list, make(list)]));
}

function mergeReferences(references: readonly NameReference[]): NameReference[] {
  const byTarget = new Map<string, { first: NameReference; more: Set<FieldSpecs> }>();
  for (const reference of references) {
    const key = [reference.group, reference.version, reference.kind].join(' ');
    const known = byTarget.get(key);
    if (!known) byTarget.set(key, { first: reference, more: new Set() });
    else if (reference.fieldSpecs !== known.first.fieldSpecs) known.more.add(reference.fieldSpecs);
  }
  return [...byTarget.values()].map(({ first, more }) =>
    more.size === 0 ? first : { ...first, fieldSpecs: mergeSpecs(first.fieldSpecs, [...more].flat()) },
  );
}
