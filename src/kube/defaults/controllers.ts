import { type JsonObject, objectAt } from '../../model/json.js';
import { defaults, inSpec, inTurn, when } from './defaulter.js';
import { podTemplate as template } from './pods.js';
import { claimSpec } from './volumes.js';

const LARGEST_INT32 = 2 ** 31 - 1;

function rollingStrategy(limits: JsonObject) {
  return inTurn(
    defaults({ fill: { type: 'RollingUpdate' } }),
    when(
      ({ type }) => type === 'RollingUpdate',
      defaults({ fill: { rollingUpdate: {} }, within: { rollingUpdate: defaults({ fill: limits }) } }),
    ),
  );
}

export const deployment = inSpec(
  defaults({
    omitZero: ['paused', 'minReadySeconds'],
    fill: { replicas: 1, strategy: {}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600 },
    within: { template, strategy: rollingStrategy({ maxUnavailable: '25%', maxSurge: '25%' }) },
  }),
);

export const daemonSet = inSpec(
  defaults({
    omitZero: ['minReadySeconds'],
    fill: { updateStrategy: {}, revisionHistoryLimit: 10 },
    within: { template, updateStrategy: rollingStrategy({ maxUnavailable: 1, maxSurge: 0 }) },
  }),
);

export const statefulSet = inSpec(
  defaults({
    omitZero: ['minReadySeconds'],
    fill: {
      replicas: 1,
      serviceName: '',
      podManagementPolicy: 'OrderedReady',
      updateStrategy: {},
      revisionHistoryLimit: 10,
      persistentVolumeClaimRetentionPolicy: {},
    },
    within: {
      template,
      // A stated type gets no `rollingUpdate`, unlike in the other controllers.
      updateStrategy: defaults({
        fill: { rollingUpdate: ({ type }) => (type ? undefined : {}), type: 'RollingUpdate' },
        within: { rollingUpdate: defaults({ fill: { partition: 0 } }) },
      }),
      persistentVolumeClaimRetentionPolicy: defaults({ fill: { whenDeleted: 'Retain', whenScaled: 'Retain' } }),
      volumeClaimTemplates: defaults({
        fill: { apiVersion: 'v1', kind: 'PersistentVolumeClaim', status: {} },
        within: { spec: claimSpec, status: defaults({ fill: { phase: 'Pending' } }) },
      }),
    },
  }),
);

export const replicaSet = inSpec(defaults({ fill: { replicas: 1 }, within: { template } }));

export const replicationController = inTurn(
  withLabelsOfTemplate,
  inSpec(
    defaults({
      fill: { replicas: 1, selector: (spec) => objectAt(spec, 'template', 'metadata', 'labels') },
      within: { template },
    }),
  ),
);

const jobTemplateSpec = defaults({
  within: {
    template,
    podFailurePolicy: defaults({
      within: { rules: defaults({ within: { onPodConditions: defaults({ fill: { status: 'True' } }) } }) },
    }),
  },
});

export const job = inTurn(
  withLabelsOfTemplate,
  inSpec(jobTemplateSpec),
  inSpec(
    defaults({
      fill: {
        completions: ({ parallelism }) => (parallelism === undefined ? 1 : undefined),
        parallelism: 1,
        backoffLimit: ({ backoffLimitPerIndex }) => (backoffLimitPerIndex === undefined ? 6 : LARGEST_INT32),
        completionMode: 'NonIndexed',
        suspend: false,
        manualSelector: false,
        podReplacementPolicy: ({ podFailurePolicy }) => (podFailurePolicy ? 'Failed' : 'TerminatingOrFailed'),
      },
    }),
  ),
);

export const cronJob = inSpec(
  defaults({
    fill: { concurrencyPolicy: 'Allow', suspend: false, successfulJobsHistoryLimit: 3, failedJobsHistoryLimit: 1 },
    within: { jobTemplate: defaults({ fill: { metadata: {} }, within: { spec: jobTemplateSpec } }) },
  }),
);

function withLabelsOfTemplate(object: JsonObject): JsonObject {
  const metadata = objectAt(object, 'metadata');
  const labels = objectAt(object, 'spec', 'template', 'metadata', 'labels');
  return labels && metadata && metadata.labels === undefined
    ? { ...object, metadata: { ...metadata, labels } }
    : object;
}
