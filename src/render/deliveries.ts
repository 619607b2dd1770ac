import type { Resource } from '../model/resource.js';
import { applicationDeliveries } from './argo/application.js';
import { applicationSetDeliveries } from './argo/application-set.js';
import type { Delivery, DeliveryContext } from './delivery.js';
import { helmReleaseDeliveries } from './flux/helm-release.js';
import { kustomizationDeliveries } from './flux/kustomization.js';

type Reader = (resource: Resource, context: DeliveryContext) => Delivery[];

const READERS = new Map<unknown, readonly [group: string, read: Reader]>([
  ['Kustomization', ['kustomize.toolkit.fluxcd.io/', kustomizationDeliveries]],
  ['HelmRelease', ['helm.toolkit.fluxcd.io/', helmReleaseDeliveries]],
  ['Application', ['argoproj.io/', applicationDeliveries]],
  ['ApplicationSet', ['argoproj.io/', applicationSetDeliveries]],
]);

/** What a resource tells Flux or Argo CD to deploy. Nothing is rendered until a delivery is asked to. */
export function deliveriesOf(resource: Resource, context: DeliveryContext): Delivery[] {
  const reader = READERS.get(resource.node.get('kind')?.value);
  if (!reader) return [];
  const [group, read] = reader;
  return String(resource.node.get('apiVersion')?.value).startsWith(group) ? read(resource, context) : [];
}
