import { jsonEquals } from '../../../model/json.js';
import { type MapNode, originAt } from '../../../model/node.js';
import { type Actor, withTransformation } from '../build-metadata.js';
import { type FieldSpecs, fieldSpecsIn } from '../config/field-spec.js';
import { BUILTIN_TRANSFORMERS } from '../config/shapes.js';
import { addHashSuffixes } from '../generators/hash.js';
import type { Items } from '../item.js';
import type { Layer } from '../layer.js';
import { mapIn, mapOf, mapsIn, pairsIn, scalarIn, scalarsIn } from '../node-fields.js';
import { configOf, type Plugin } from '../plugins.js';
import { renderError } from '../render-error.js';
import { applyReplacements } from '../replacements/apply.js';
import { addAffix } from './affix.js';
import { setImage } from './images.js';
import { labelSpecs, setPairs } from './labels.js';
import { setNamespace } from './namespace.js';
import { applyJson6902Entry, applyMergePatches, applyPatchEntry } from './patches.js';
import { setReplicas } from './replicas.js';
import { addValue } from './value-add.js';

type Kind = keyof typeof BUILTIN_TRANSFORMERS;
type Transformer = (items: Items, config: MapNode, specs: FieldSpecs, layer: Layer) => Items;

const part = (config: MapNode, key: string) => mapIn(config, key) ?? mapOf({}, config.origin);

const TRANSFORMERS: Record<Kind, Transformer> = {
  AnnotationsTransformer: (items, config, specs) => setPairs(items, mapIn(config, 'annotations'), specs),
  HashTransformer: addHashSuffixes,
  ImageTagTransformer: (items, config, specs) => setImage(items, part(config, 'imageTag'), specs),
  LabelTransformer: (items, config, specs) => setPairs(items, mapIn(config, 'labels'), specs),
  NamespaceTransformer: (items, config, specs) =>
    setNamespace(items, scalarIn(config.get('metadata'), 'namespace'), specs, config),
  PatchJson6902Transformer: (items, config, _, layer) => applyJson6902Entry(items, config, 'jsonOp', layer),
  PatchStrategicMergeTransformer(items, config, _, layer) {
    const inline = scalarIn(config, 'patches');
    return applyMergePatches(items, [...scalarsIn(config, 'paths'), ...(inline ? [inline] : [])], config.origin, layer);
  },
  PatchTransformer: (items, config, _, layer) => applyPatchEntry(items, config, layer),
  PrefixSuffixTransformer: addAffixes,
  PrefixTransformer: addAffixes,
  SuffixTransformer: addAffixes,
  ReplacementTransformer: (items, config, _, layer) => applyReplacements(items, mapsIn(config, 'replacements'), layer),
  ReplicaCountTransformer: (items, config, specs, layer) => setReplicas(items, part(config, 'replica'), specs, layer),
  ValueAddTransformer: (items, config, _, layer) => addValue(items, config, layer),
};

function addAffixes(items: Items, config: MapNode, specs: FieldSpecs): Items {
  if (!config.get('fieldSpecs'))
    throw renderError(config.origin, 'This transformer needs "fieldSpecs", such as `- path: metadata/name`.');
  return addAffix(
    addAffix(items, 'prefix', scalarIn(config, 'prefix'), specs),
    'suffix',
    scalarIn(config, 'suffix'),
    specs,
  );
}

function runPlugin(items: Items, plugin: Plugin, layer: Layer): Items {
  const { kind, config } = configOf(plugin, BUILTIN_TRANSFORMERS, 'transformer');
  return TRANSFORMERS[kind](items, config, fieldSpecsIn(config, 'fieldSpecs'), layer);
}

/** Applies the kustomization's own fields, in kustomize's order, and then its `transformers`. */
export function runTransformers(layer: Layer, kustomization: MapNode, plugins: readonly Plugin[]): void {
  const fields = layer.gathered.fields ?? {};
  let { items } = layer.gathered;
  const step = (actor: Kind | Exclude<Actor, string>, result: Items) => {
    layer.state.spend(result.length, kustomization.origin);
    items = withTransformation(result, layer, actor);
  };
  const entries = (key: string) => mapsIn(kustomization, key);
  const [namespace, prefix, suffix] = ['namespace', 'namePrefix', 'nameSuffix'].map((key) =>
    scalarIn(kustomization, key),
  );

  const mergePatches = scalarsIn(kustomization, 'patchesStrategicMerge');
  if (mergePatches.length > 0)
    step(
      'PatchStrategicMergeTransformer',
      applyMergePatches(items, mergePatches, originAt(kustomization, 'patchesStrategicMerge'), layer),
    );
  for (const entry of entries('patches')) step('PatchTransformer', applyPatchEntry(items, entry, layer));
  if (namespace) step('NamespaceTransformer', setNamespace(items, namespace, fields.namespace ?? []));
  if (prefix) step('PrefixTransformer', addAffix(items, 'prefix', prefix, fields.namePrefix ?? []));
  if (suffix) step('SuffixTransformer', addAffix(items, 'suffix', suffix, fields.nameSuffix ?? []));
  for (const entry of entries('labels'))
    step('LabelTransformer', setPairs(items, mapIn(entry, 'pairs'), labelSpecs(entry, fields)));
  if (entries('labels').length > 0 || pairsIn(kustomization, 'commonLabels').size > 0)
    step('LabelTransformer', setPairs(items, mapIn(kustomization, 'commonLabels'), fields.commonLabels ?? []));
  if (pairsIn(kustomization, 'commonAnnotations').size > 0)
    step(
      'AnnotationsTransformer',
      setPairs(items, mapIn(kustomization, 'commonAnnotations'), fields.commonAnnotations ?? []),
    );
  for (const entry of entries('patchesJson6902'))
    step('PatchJson6902Transformer', applyJson6902Entry(items, entry, 'patch', layer));
  for (const entry of entries('replicas'))
    step('ReplicaCountTransformer', setReplicas(items, entry, fields.replicas ?? [], layer));
  for (const entry of [...entries('images'), ...entries('imageTags')])
    step('ImageTagTransformer', setImage(items, entry, fields.images ?? []));
  if (entries('replacements').length > 0)
    step('ReplacementTransformer', applyReplacements(items, entries('replacements'), layer));
  for (const plugin of plugins) step(plugin, runPlugin(items, plugin, layer));
  layer.gathered.items = items;
}

/** A validator is a transformer that must leave everything as it is. */
export function runValidators(layer: Layer, plugins: readonly Plugin[]): void {
  const { items } = layer.gathered;
  const values = (list: Items) => list.map(({ node }) => node.value);
  for (const plugin of plugins) {
    if (!jsonEquals(values(runPlugin(items, plugin, layer)), values(items)))
      throw renderError(
        plugin.node.origin,
        'A validator must not change resources. List this one under "transformers".',
      );
  }
}
