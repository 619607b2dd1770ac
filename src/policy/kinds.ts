import { type JsonObject, stringAt } from '../model/json.js';
import { splitApiVersion } from '../model/resource.js';

/** `inert` kinds load, but take no part in admission. */
export type Engine = 'classic' | 'cel' | 'inert';

const withNamespaced = (...kinds: string[]) => kinds.flatMap((kind) => [kind, `Namespaced${kind}`]);
const keyed = (group: string, engine: Engine, kinds: string[]) =>
  kinds.map((kind) => [`${group}/${kind}`, engine] as const);

const ENGINES = new Map<string, Engine>([
  ...keyed('kyverno.io', 'classic', ['ClusterPolicy', 'Policy', 'PolicyException']),
  ...keyed('kyverno.io', 'inert', ['CleanupPolicy', 'ClusterCleanupPolicy']),
  ...keyed('policies.kyverno.io', 'cel', [
    ...withNamespaced('ValidatingPolicy', 'MutatingPolicy', 'GeneratingPolicy', 'ImageValidatingPolicy'),
    'PolicyException',
  ]),
  ...keyed('policies.kyverno.io', 'inert', withNamespaced('DeletingPolicy')),
  ...keyed('admissionregistration.k8s.io', 'cel', [
    'ValidatingAdmissionPolicy',
    'ValidatingAdmissionPolicyBinding',
    'MutatingAdmissionPolicy',
    'MutatingAdmissionPolicyBinding',
  ]),
]);

/** The engine that reads a policy, exception or binding; undefined for every other document. */
export function engineOf(document: JsonObject): Engine | undefined {
  const { group } = splitApiVersion(stringAt(document, 'apiVersion') ?? '');
  return ENGINES.get(`${group}/${stringAt(document, 'kind')}`);
}
