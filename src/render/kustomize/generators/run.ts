import { type MapNode, nodeOf } from '../../../model/node.js';
import { type Actor, withGeneratorOrigin } from '../build-metadata.js';
import { BUILTIN_GENERATORS } from '../config/shapes.js';
import type { Item, Items } from '../item.js';
import { type Layer, requireRoomFor } from '../layer.js';
import { mapIn, mapsIn, scalarIn, textIn } from '../node-fields.js';
import { configOf, type Plugin } from '../plugins.js';
import { renderError } from '../render-error.js';
import { absorb } from './absorb.js';
import { generateData } from './data.js';
import { chartsOf, inflateChart } from './helm.js';

type Generator = (config: MapNode, layer: Layer) => Items;

const GENERATORS: Record<keyof typeof BUILTIN_GENERATORS, Generator> = {
  ConfigMapGenerator: (config, layer) => [generateData('ConfigMap', namedByMetadata(config), layer)],
  SecretGenerator: (config, layer) => [generateData('Secret', namedByMetadata(config), layer)],
  HelmChartInflationGenerator: (config, layer) => inflateChart(config, layer, ''),
  IAMPolicyGenerator: workloadIdentityAccount,
};

export function runGenerators(layer: Layer, kustomization: MapNode, plugins: readonly Plugin[]): void {
  const add = (items: Items, entry: MapNode, actor: Actor) => {
    requireRoomFor(layer.gathered.items.length + items.length, entry.origin);
    for (const item of items) absorb(layer.gathered, withGeneratorOrigin(item, layer, actor), entry);
  };
  const options = mapIn(kustomization, 'generatorOptions');
  for (const entry of mapsIn(kustomization, 'configMapGenerator'))
    add([generateData('ConfigMap', entry, layer, options)], entry, 'ConfigMapGenerator');
  for (const entry of mapsIn(kustomization, 'secretGenerator'))
    add([generateData('Secret', entry, layer, options)], entry, 'SecretGenerator');
  for (const chart of chartsOf(kustomization)) {
    layer.gathered.hasCharts = true;
    add(inflateChart(chart, layer, layer.namespace), chart, 'HelmChartInflationGenerator');
  }
  for (const plugin of plugins) {
    const { kind, config } = configOf(plugin, BUILTIN_GENERATORS, 'generator');
    add(GENERATORS[kind](config, layer), config, plugin);
  }
}

/** A plugin takes its name and namespace from `metadata` unless it has its own, and knows no `env`. */
function namedByMetadata(config: MapNode): MapNode {
  return ['name', 'namespace'].reduce((entry, key) => {
    const value = scalarIn(config, key) ?? scalarIn(config.get('metadata'), key);
    return value ? entry.with(key, value) : entry;
  }, config.without('env'));
}

function workloadIdentityAccount(config: MapNode, layer: Layer): Item[] {
  if (textIn(config, 'cloud') !== 'gke')
    throw renderError(config.origin, 'IAMPolicyGenerator knows only `cloud: gke`.');
  const [local, remote] = [config.get('kubernetesService'), config.get('serviceAccount')];
  const account = `${textIn(remote, 'name')}@${textIn(remote, 'projectId')}.iam.gserviceaccount.com`;
  const namespace = textIn(local, 'namespace');
  const metadata = {
    annotations: { 'iam.gke.io/gcp-service-account': account },
    name: textIn(local, 'name'),
    ...(namespace && { namespace }),
  };
  return [layer.newItem(nodeOf({ apiVersion: 'v1', kind: 'ServiceAccount', metadata }, config.origin))];
}
