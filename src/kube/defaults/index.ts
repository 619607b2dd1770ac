import type { JsonObject } from '../../model/json.js';
import { builtInShapeOf } from '../schema/built-in-shapes.js';
import * as controllers from './controllers.js';
import { decoded } from './decoded.js';
import { type Defaulter, defaults, inSpec } from './defaulter.js';
import * as networking from './networking.js';
import * as other from './other-kinds.js';
import { ownPodSpec, podTemplate } from './pods.js';
import { claimSpec, persistentVolumeSpec } from './volumes.js';

export { withCrdDefaults } from './custom-resources.js';

const DEFAULTERS = new Map<string, Defaulter>([
  ['v1 Pod', inSpec(ownPodSpec)],
  ['v1 PodTemplate', defaults({ within: { template: podTemplate } })],
  ['v1 ReplicationController', controllers.replicationController],
  ['apps/v1 Deployment', controllers.deployment],
  ['apps/v1 DaemonSet', controllers.daemonSet],
  ['apps/v1 StatefulSet', controllers.statefulSet],
  ['apps/v1 ReplicaSet', controllers.replicaSet],
  ['batch/v1 Job', controllers.job],
  ['batch/v1 CronJob', controllers.cronJob],
  ['v1 Service', networking.service],
  ['v1 Endpoints', networking.endpoints],
  ['networking.k8s.io/v1 NetworkPolicy', networking.networkPolicy],
  ['v1 Namespace', other.namespace],
  ['v1 Secret', other.secret],
  ['v1 PersistentVolumeClaim', inSpec(claimSpec)],
  ['v1 PersistentVolume', inSpec(persistentVolumeSpec)],
  ['storage.k8s.io/v1 StorageClass', other.storageClass],
  ['scheduling.k8s.io/v1 PriorityClass', other.priorityClass],
  ['autoscaling/v1 HorizontalPodAutoscaler', other.autoscalerV1],
  ['autoscaling/v2 HorizontalPodAutoscaler', other.autoscalerV2],
  ['rbac.authorization.k8s.io/v1 RoleBinding', other.binding],
  ['rbac.authorization.k8s.io/v1 ClusterRoleBinding', other.binding],
  ['admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration', other.validatingWebhooks],
  ['admissionregistration.k8s.io/v1 MutatingWebhookConfiguration', other.mutatingWebhooks],
]);

/**
 * One of Kubernetes' own objects as an admission webhook receives it; any other is returned as it is. On an UPDATE,
 * `old` is the defaulted old object, whose defaults stay as they do when a manifest is applied over it.
 */
export function withApiDefaults(object: JsonObject, old?: JsonObject): JsonObject {
  const shape = builtInShapeOf(object);
  // A CRD holds a large schema of its own, which no default touches.
  if (!shape || object.kind === 'CustomResourceDefinition') return object;
  const plain = decoded(object, shape);
  return DEFAULTERS.get(`${object.apiVersion} ${object.kind}`)?.(plain, old) ?? plain;
}
