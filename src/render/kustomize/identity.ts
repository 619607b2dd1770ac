import type { MapNode, Node } from '../../model/node.js';
import { describeResource, splitApiVersion } from '../../model/resource.js';
import { textIn } from './node-fields.js';
import kinds from './tables/kinds.json' with { type: 'json' };

/** As a filter, a part that is missing or empty matches anything. */
export interface Gvk {
  readonly group?: string;
  readonly version?: string;
  readonly kind?: string;
}

export interface Id extends Required<Gvk> {
  readonly name: string;
  /** As written, so possibly empty. */
  readonly namespace: string;
  /** The namespace that counts in comparisons: `default` for none, and `CLUSTER` for a cluster-scoped kind. */
  readonly scope: string;
}

/** kustomize's own word, which a selector's pattern can see. */
export const CLUSTER = '_non_namespaceable_';

/** Kinds by their exact apiVersion. */
export type KindTable = Readonly<Record<string, readonly string[]>>;

function lists(table: KindTable, apiVersion: string, kind: string): boolean {
  return Object.hasOwn(table, apiVersion) && table[apiVersion]?.includes(kind) === true;
}

export function makeId(apiVersion: string, kind: string, name: string, namespace: string, custom?: KindTable): Id {
  const isGlobal = lists(kinds.clusterScoped, apiVersion, kind) || (custom && lists(custom, apiVersion, kind));
  const { group, version } = splitApiVersion(apiVersion);
  return { group, version, kind, name, namespace, scope: isGlobal ? CLUSTER : namespace || 'default' };
}

/** `custom` lists the cluster-scoped kinds of the kustomization's own OpenAPI schema. */
export function identify(object: MapNode, custom?: KindTable): Id {
  const metadata = object.get('metadata');
  const [name, namespace] = [textIn(metadata, 'name'), textIn(metadata, 'namespace')];
  return makeId(textIn(object, 'apiVersion'), textIn(object, 'kind'), name, namespace, custom);
}

export function inNamespace({ group, version, kind, name, scope }: Id, namespace: string): Id {
  return { group, version, kind, name, namespace, scope };
}

export function gvkIn(node: Node | undefined): Required<Gvk> {
  return { group: textIn(node, 'group'), version: textIn(node, 'version'), kind: textIn(node, 'kind') };
}

export function isSelected(gvk: Gvk, { group, version, kind }: Gvk): boolean {
  return (!kind || kind === gvk.kind) && (!group || group === gvk.group) && (!version || version === gvk.version);
}

export function sameKindAndName(a: Id, b: Id): boolean {
  return a.name === b.name && a.kind === b.kind && a.group === b.group && a.version === b.version;
}

export function sameId(a: Id, b: Id): boolean {
  return sameKindAndName(a, b) && a.scope === b.scope;
}

export function apiVersionOf({ group, version = '' }: Gvk): string {
  return group ? `${group}/${version}` : version;
}

export function describeId(id: Id): string {
  return describeResource({ ...id, apiVersion: apiVersionOf(id) });
}
