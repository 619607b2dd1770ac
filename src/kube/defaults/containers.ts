import { type Json, type JsonObject, stringAt } from '../../model/json.js';
import { defaults } from './defaulter.js';

const httpGet = defaults({ fill: { path: '/', scheme: 'HTTP' } });
const handler = defaults({ within: { httpGet } });

const probe = defaults({
  omitZero: ['initialDelaySeconds', 'timeoutSeconds', 'periodSeconds', 'successThreshold', 'failureThreshold'],
  fill: { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 },
  within: { httpGet, grpc: defaults({ fill: { service: '' } }) },
});

export const fieldSource = defaults({
  within: {
    fieldRef: defaults({ fill: { apiVersion: 'v1' } }),
    resourceFieldRef: defaults({ fill: { divisor: '0' } }),
  },
});

export const container = defaults({
  omitZero: ['stdin', 'stdinOnce', 'tty', 'workingDir'],
  fill: {
    resources: {},
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'File',
    imagePullPolicy: pullPolicyOf,
  },
  within: {
    ports: defaults({ omitZero: ['hostPort', 'hostIP', 'name'], fill: { protocol: 'TCP' } }),
    env: defaults({ omitZero: ['value'], within: { valueFrom: fieldSource } }),
    volumeMounts: defaults({ omitZero: ['readOnly', 'subPath'] }),
    livenessProbe: probe,
    readinessProbe: probe,
    startupProbe: probe,
    lifecycle: defaults({ within: { postStart: handler, preStop: handler } }),
  },
});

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
