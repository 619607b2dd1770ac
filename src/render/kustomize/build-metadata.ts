import { type MapNode, ScalarNode, withNodeAt } from '../../model/node.js';
import type { Origin } from '../../model/origin.js';
import { fileNameOf, joinPath } from '../../model/repo-path.js';
import { quote, styleFor } from '../../yaml/write-string.js';
import { kustomizationFileIn } from './config/kustomization.js';
import type { Item, Items } from './item.js';
import type { Layer } from './layer.js';
import { annotationsOf, textIn, withMetadata } from './node-fields.js';
import type { Plugin } from './plugins.js';

export const ORIGIN = 'config.kubernetes.io/origin';
export const TRANSFORMATIONS = 'alpha.config.kubernetes.io/transformations';

/** What ran: a field of the kustomization, by the kind of its builtin plugin, or a plugin's configuration. */
export type Actor = string | Plugin;

const line = (key: string, value: string) => (value ? [`${key}: ${quote(value, styleFor(value))}`] : []);

function annotate(node: MapNode, key: string, text: string, origin: Origin): MapNode {
  return withMetadata(node, 'annotations', annotationsOf(node).with(key, new ScalarNode(text, origin)));
}

export function withFileOrigin(node: MapNode, { state, folder }: Layer, entry: ScalarNode): MapNode {
  if (state.buildMetadata.size === 0) return node;
  return annotate(node, ORIGIN, `${line('path', joinPath(folder.route, entry.text))}\n`, entry.origin);
}

function describeActor(actor: Actor, { folder }: Layer): string[] {
  const ownFile = joinPath(
    folder.route,
    fileNameOf(kustomizationFileIn(folder.tree, folder.dir) ?? 'kustomization.yaml'),
  );
  const { kind, name, namespace } = typeof actor === 'string' ? { kind: actor, name: '', namespace: '' } : actor.id;
  const source = typeof actor === 'string' ? '' : textIn(annotationsOf(actor.node), ORIGIN);
  const by = ['apiVersion: builtin', ...line('kind', kind), ...line('name', name), ...line('namespace', namespace)];
  return [
    ...(source.startsWith('path:')
      ? [source.replace('path', 'configuredIn').trimEnd()]
      : line('configuredIn', ownFile)),
    'configuredBy:',
    ...by.map((text) => `  ${text}`),
  ];
}

export function withGeneratorOrigin(item: Item, layer: Layer, actor: Actor): Item {
  if (layer.state.buildMetadata.size === 0) return item;
  return item.withNode(annotate(item.node, ORIGIN, `${describeActor(actor, layer).join('\n')}\n`, item.node.origin));
}

/** kustomize lists a transformer on every resource that it was given, changed or not. */
export function withTransformation(items: Items, layer: Layer, actor: Actor): Items {
  if (!layer.state.buildMetadata.has('transformerAnnotations')) return items;
  const entry = `- ${describeActor(actor, layer).join('\n  ')}\n`;
  return items.map((item) => {
    const text = textIn(annotationsOf(item.node), TRANSFORMATIONS) + entry;
    return item.withNode(annotate(item.node, TRANSFORMATIONS, text, item.node.origin));
  });
}

export function withManagedBy(node: MapNode, origin: Origin): MapNode {
  return withNodeAt(
    node,
    ['metadata', 'labels', 'app.kubernetes.io/managed-by'],
    new ScalarNode('kustomize-v5.8.1', origin),
  );
}
