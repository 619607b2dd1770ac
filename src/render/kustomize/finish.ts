import { type MapNode, originAt } from '../../model/node.js';
import type { Resource } from '../../model/resource.js';
import { isBookkeeping } from './bookkeeping.js';
import { ORIGIN, TRANSFORMATIONS, withManagedBy } from './build-metadata.js';
import { addHashSuffixes } from './generators/hash.js';
import { type Item, requireUnique } from './item.js';
import type { Accumulation } from './layer.js';
import { requireIdentity, requireStringKey } from './manifests.js';
import { annotationsOf, scalarsIn, withMetadata, withStringMap } from './node-fields.js';
import { fixNameReferences } from './references/names.js';
import { resolveVars } from './references/vars.js';
import { sortItems } from './sort.js';

/** The steps that only the root of a build takes. */
export function finish(gathered: Accumulation, kustomization: MapNode): Resource[] {
  const named = fixNameReferences(addHashSuffixes(gathered.items), gathered.fields);
  const items = resolveVars(named, gathered).filter(isDeployed);
  requireUnique(items, 'A patch, a replacement or a prefix gives two resources the same name. Keep them distinct.');
  const asked = new Set(scalarsIn(kustomization, 'buildMetadata').map(({ text }) => text));
  return sortItems(items, kustomization).map(({ node, history: { chain, unhashedName } }) => {
    const labelled = asked.has('managedByLabel') ? withManagedBy(node, originAt(kustomization, 'buildMetadata')) : node;
    const resource = { node: withFinalAnnotations(labelled, asked), chain };
    return unhashedName === undefined ? resource : { ...resource, unhashedName };
  });
}

function isDeployed({ node }: Item): boolean {
  const local = annotationsOf(requireIdentity(node)).get('config.kubernetes.io/local-config');
  return !local || (local.kind === 'scalar' && local.text === 'false');
}

function withFinalAnnotations(object: MapNode, asked: ReadonlySet<string>): MapNode {
  const node = withStringMap(object, 'annotations');
  let annotations = annotationsOf(node);
  for (const [key, { origin }] of annotations.entries) {
    requireStringKey(key, origin);
    const isUnasked =
      (key === ORIGIN && !asked.has('originAnnotations')) ||
      (key === TRANSFORMATIONS && !asked.has('transformerAnnotations'));
    if (isUnasked || isBookkeeping(key)) annotations = annotations.without(key);
  }
  return withMetadata(node, 'annotations', annotations);
}
