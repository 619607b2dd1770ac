import { isObject, type JsonObject } from '../../model/json.js';
import { NAMESPACE_NAME_LABEL } from '../selector.js';
import { changedIn, type DefaultsTable } from './type-defaults.js';

const RBAC_GROUP = 'rbac.authorization.k8s.io';
const CPU_METRIC = {
  type: 'Resource',
  resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: 80 } },
};
const WEBHOOK = {
  failurePolicy: 'Fail',
  matchPolicy: 'Equivalent',
  namespaceSelector: {},
  objectSelector: {},
  timeoutSeconds: 10,
};

export const OTHER_DEFAULTS: DefaultsTable = {
  'core.v1.Namespace': { fill: { spec: {} }, finish: (namespace) => changedIn(namespace, 'metadata', withNameLabel) },
  'core.v1.Secret': { fill: { type: 'Opaque' }, finish: withStringDataEncoded },
  'rbac.v1.RoleRef': { fill: { apiGroup: RBAC_GROUP } },
  'rbac.v1.Subject': {
    omitZero: ['apiGroup'],
    fill: { apiGroup: ({ kind }) => (kind === 'User' || kind === 'Group' ? RBAC_GROUP : undefined) },
  },
  'autoscaling.v1.HorizontalPodAutoscalerSpec': { fill: { minReplicas: 1 } },
  'autoscaling.v2.HorizontalPodAutoscalerSpec': { fill: { minReplicas: 1, metrics: [CPU_METRIC] } },
  'scheduling.v1.PriorityClass': { omitZero: ['globalDefault'], fill: { preemptionPolicy: 'PreemptLowerPriority' } },
  'admissionregistration.v1.ValidatingWebhook': { fill: WEBHOOK },
  'admissionregistration.v1.MutatingWebhook': { fill: { ...WEBHOOK, reinvocationPolicy: 'Never' } },
  'admissionregistration.v1.RuleWithOperations': { fill: { scope: '*' } },
  'admissionregistration.v1.WebhookClientConfig': { omitZero: ['caBundle'] },
  'admissionregistration.v1.ServiceReference': { fill: { port: 443 } },
};

function withNameLabel(metadata: JsonObject): JsonObject {
  const { name, labels = {} } = metadata;
  if (typeof name !== 'string' || !isObject(labels) || labels[NAMESPACE_NAME_LABEL] === name) return metadata;
  return { ...metadata, labels: { ...labels, [NAMESPACE_NAME_LABEL]: name } };
}

/** `stringData` is only a way of writing `data`, and no webhook sees it. */
function withStringDataEncoded(object: JsonObject): JsonObject {
  const { stringData, data = {}, ...rest } = object;
  if (!isObject(stringData) || !isObject(data)) return object;
  const entries = Object.entries(stringData);
  if (entries.some(([, text]) => typeof text !== 'string')) return object;
  const encoded = entries.map(([key, text]) => [key, Buffer.from(String(text)).toString('base64')]);
  return { ...rest, data: { ...data, ...Object.fromEntries(encoded) } };
}
