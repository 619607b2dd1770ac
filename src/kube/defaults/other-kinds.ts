import { isObject, type JsonObject } from '../../model/json.js';
import { NAMESPACE_NAME_LABEL } from '../selector.js';
import { defaults, inSpec, inTurn } from './defaulter.js';

const RBAC_GROUP = 'rbac.authorization.k8s.io';

export const namespace = defaults({ fill: { spec: {} }, within: { metadata: withNameLabel } });

export const secret = inTurn(defaults({ fill: { type: 'Opaque' } }), withStringDataEncoded);

export const binding = defaults({
  within: {
    roleRef: defaults({ fill: { apiGroup: RBAC_GROUP } }),
    subjects: defaults({
      omitZero: ['apiGroup'],
      fill: { apiGroup: ({ kind }) => (kind === 'User' || kind === 'Group' ? RBAC_GROUP : undefined) },
    }),
  },
});

export const autoscalerV1 = inSpec(defaults({ fill: { minReplicas: 1 } }));

const CPU_METRIC = {
  type: 'Resource',
  resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: 80 } },
};
export const autoscalerV2 = inSpec(defaults({ fill: { minReplicas: 1, metrics: [CPU_METRIC] } }));

export const storageClass = defaults({ fill: { reclaimPolicy: 'Delete', volumeBindingMode: 'Immediate' } });

export const priorityClass = defaults({
  omitZero: ['globalDefault'],
  fill: { preemptionPolicy: 'PreemptLowerPriority' },
});

const webhook = defaults({
  fill: {
    failurePolicy: 'Fail',
    matchPolicy: 'Equivalent',
    namespaceSelector: {},
    objectSelector: {},
    timeoutSeconds: 10,
  },
  within: {
    rules: defaults({ fill: { scope: '*' } }),
    clientConfig: defaults({ within: { service: defaults({ fill: { port: 443 } }) } }),
  },
});
export const validatingWebhooks = defaults({ within: { webhooks: webhook } });
export const mutatingWebhooks = defaults({
  within: { webhooks: inTurn(webhook, defaults({ fill: { reinvocationPolicy: 'Never' } })) },
});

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
