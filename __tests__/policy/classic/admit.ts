import { parse } from 'yaml';
import { guessKind, knownKindServedAt } from '../../../src/kube/kinds.js';
import { nodeOf } from '../../../src/model/node.js';
import { idOf } from '../../../src/model/resource.js';
import { embeddedCel } from '../../../src/policy/cel/index.js';
import { compileClassic } from '../../../src/policy/classic/index.js';

const ORIGIN = { file: 'policy.yaml', line: 1 };

export function compile(...documents) {
  return compileClassic(
    documents.map((document) => nodeOf(document, ORIGIN)),
    embeddedCel,
  ).policies[0];
}

/** A policy of one rule, given as YAML. Without a `match`, the rule takes Pods. */
export function policyOf(rule: string, spec = {}) {
  const rules = [{ name: 'rule', match: { resources: { kinds: ['Pod'] } }, ...parse(rule) }];
  return { apiVersion: 'kyverno.io/v1', kind: 'ClusterPolicy', metadata: { name: 'policy' }, spec: { ...spec, rules } };
}

export function objectOf(kind: string, name: string, rest: { metadata?: object; [key: string]: unknown } = {}) {
  return { apiVersion: 'v1', kind, ...rest, metadata: { name, namespace: 'shop', ...rest.metadata } };
}

export function podOf(spec = '{containers: [{name: web, image: "web:1"}]}') {
  return objectOf('Pod', 'web', { spec: parse(spec) });
}

export function clusterOf({ mode = 'cluster', objects = [], values = {} } = {}) {
  const list = (_, kind, namespace?) =>
    objects.filter((object) => object.kind === kind && (!namespace || object.metadata.namespace === namespace));
  const get = (_, kind, namespace, name) => list('', kind, namespace).find(({ metadata }) => metadata.name === name);
  return {
    mode,
    list,
    get,
    namespace(name) {
      const object = get('v1', 'Namespace', undefined, name);
      return { object, labels: { ...object?.metadata.labels, 'kubernetes.io/metadata.name': name } };
    },
    kindServedAt: knownKindServedAt,
    suppliedValues: () => values,
    imageData: () => undefined,
  };
}

export function requestOf(object, more = {}) {
  const id = idOf(object);
  return { operation: 'CREATE', id, kind: guessKind(id.apiVersion, id.kind, true), object, oldObject: null, ...more };
}

/** The verdicts of all phases, with validation seeing the mutations. */
export function admit(documents, object, { request: more = {}, ...world } = {}) {
  const policy = compile(...[documents].flat());
  const cluster = clusterOf(world);
  const first = requestOf(object, more);
  const mutations = policy.mutate?.(first, cluster) ?? [];
  const request = { ...first, object: mutations.findLast(({ mutation }) => mutation)?.mutation.after ?? first.object };
  return [...mutations, ...(policy.validate?.(request, cluster) ?? []), ...(policy.react?.(request, cluster) ?? [])];
}

export function outcomesOf(verdicts) {
  return verdicts.map(({ outcome }) => outcome);
}
