import { field, type Json, type JsonObject, jsonEquals, listAt } from '../../model/json.js';
import { defaults, inSpec } from './defaulter.js';

const THREE_HOURS = 10_800;

const ports = defaults({ fill: { protocol: 'TCP' } });

export const service = inSpec(
  defaults({
    fill: {
      type: 'ClusterIP',
      sessionAffinity: 'None',
      sessionAffinityConfig: ({ sessionAffinity }) => (sessionAffinity === 'ClientIP' ? {} : undefined),
      externalTrafficPolicy: (spec) => (isReachableFromOutside(spec) ? 'Cluster' : undefined),
      internalTrafficPolicy: ({ type }) => (type === 'ExternalName' ? undefined : 'Cluster'),
      allocateLoadBalancerNodePorts: ({ type }) => (type === 'LoadBalancer' ? true : undefined),
    },
    within: {
      ports: defaults({
        omitZero: ['name', 'nodePort', 'targetPort'],
        fill: { protocol: 'TCP', targetPort: ({ port }) => (typeof port === 'number' ? port : undefined) },
      }),
      sessionAffinityConfig: defaults({
        fill: { clientIP: {} },
        within: { clientIP: defaults({ fill: { timeoutSeconds: THREE_HOURS } }) },
      }),
    },
  }),
);

export const endpoints = defaults({ within: { subsets: defaults({ within: { ports } }) } });

export const networkPolicy = inSpec(
  defaults({
    fill: { podSelector: {}, policyTypes: policyTypesOf },
    within: { ingress: defaults({ within: { ports } }), egress: defaults({ within: { ports } }) },
  }),
);

function isReachableFromOutside(spec: JsonObject): boolean {
  if (spec.type === 'ClusterIP') return listAt(spec, 'externalIPs').length > 0;
  return spec.type === 'NodePort' || spec.type === 'LoadBalancer';
}

/** Types that were defaulted stay, even when egress rules are added later. */
function policyTypesOf(spec: JsonObject, old: Json | undefined): Json {
  const typesFor = (side: Json | undefined) =>
    listAt(side, 'egress').length > 0 ? ['Ingress', 'Egress'] : ['Ingress'];
  return typesFor(jsonEquals(field(old, 'policyTypes'), typesFor(old)) ? old : spec);
}
