import { isObject, type JsonObject } from '../../model/json.js';
import { container } from './containers.js';
import { type Defaulter, defaults, inTurn, when } from './defaulter.js';
import { volume } from './volumes.js';

const podSpec = inTurn(
  defaults({
    omitZero: ['hostNetwork', 'hostPID', 'hostIPC', 'nodeName', 'priorityClassName', 'serviceAccountName'],
    fill: {
      restartPolicy: 'Always',
      terminationGracePeriodSeconds: 30,
      dnsPolicy: 'ClusterFirst',
      securityContext: {},
      schedulerName: 'default-scheduler',
      serviceAccountName: ({ serviceAccount }) => serviceAccount || undefined,
    },
    within: { containers: container, initContainers: container, ephemeralContainers: container, volumes: volume },
  }),
  withServiceAccountAlias,
);

export const podTemplate = defaults({ fill: { metadata: {} }, within: { spec: podSpec } });

const inContainers = (each: Defaulter) => defaults({ within: { containers: each, initContainers: each } });

/** A Pod gets more than a template does. */
export const ownPodSpec = inTurn(
  podSpec,
  defaults({ fill: { enableServiceLinks: true } }),
  inContainers(defaults({ within: { resources: withRequestsFromLimits } })),
  when(
    ({ hostNetwork }) => hostNetwork === true,
    inContainers(defaults({ within: { ports: defaults({ fill: { hostPort: (port) => port.containerPort } }) } })),
  ),
);

/** The deprecated `serviceAccount` always mirrors `serviceAccountName`. */
function withServiceAccountAlias(spec: JsonObject): JsonObject {
  const name = spec.serviceAccountName;
  return typeof name !== 'string' || spec.serviceAccount === name ? spec : { ...spec, serviceAccount: name };
}

function withRequestsFromLimits(resources: JsonObject): JsonObject {
  const { limits, requests = {} } = resources;
  if (!isObject(limits) || !isObject(requests)) return resources;
  const isComplete = Object.keys(limits).every((name) => Object.hasOwn(requests, name));
  return isComplete ? resources : { ...resources, requests: { ...limits, ...requests } };
}
