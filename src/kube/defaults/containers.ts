import { type Json, type JsonObject, stringAt } from '../../model/json.js';
import type { DefaultsTable } from './type-defaults.js';

export const CONTAINER_DEFAULTS: DefaultsTable = {
  'core.v1.Container': {
    omitZero: ['stdin', 'stdinOnce', 'tty', 'workingDir'],
    fill: {
      resources: {},
      terminationMessagePath: '/dev/termination-log',
      terminationMessagePolicy: 'File',
      imagePullPolicy: pullPolicyOf,
    },
  },
  'core.v1.ContainerPort': { omitZero: ['hostPort', 'hostIP', 'name'], fill: { protocol: 'TCP' } },
  'core.v1.EnvVar': { omitZero: ['value'] },
  'core.v1.ObjectFieldSelector': { fill: { apiVersion: 'v1' } },
  'core.v1.ResourceFieldSelector': { fill: { divisor: '0' } },
  'core.v1.VolumeMount': { omitZero: ['readOnly', 'subPath'] },
  'core.v1.Probe': {
    omitZero: ['initialDelaySeconds', 'timeoutSeconds', 'periodSeconds', 'successThreshold', 'failureThreshold'],
    fill: { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 },
  },
  'core.v1.HTTPGetAction': { fill: { path: '/', scheme: 'HTTP' } },
  'core.v1.GRPCAction': { fill: { service: '' } },
};

/** Applying a manifest removes only what an earlier one stated, so a defaulted policy outlives the image it was for. */
function pullPolicyOf(current: JsonObject, old: Json | undefined): string {
  const oldDefault = old === undefined ? undefined : pullPolicyFor(stringAt(old, 'image'));
  if (oldDefault !== undefined && stringAt(old, 'imagePullPolicy') === oldDefault) return oldDefault;
  return pullPolicyFor(stringAt(current, 'image'));
}

function pullPolicyFor(image = ''): string {
  const at = image.indexOf('@');
  const named = at < 0 ? image : image.slice(0, at);
  const colon = named.lastIndexOf(':');
  const floats = colon > named.lastIndexOf('/') ? named.endsWith(':latest') : at < 0;
  // A reference that does not parse has no tag.
  return floats && /^[^A-Z\s${}]+$/.test(named.slice(named.indexOf('/') + 1)) ? 'Always' : 'IfNotPresent';
}
