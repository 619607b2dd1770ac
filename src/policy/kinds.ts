import { type Diagnostic, errorAt } from '../model/diagnostic.js';
import { type JsonObject, stringAt, valueAt } from '../model/json.js';
import { type MapNode, originAt } from '../model/node.js';
import { idOf, splitApiVersion } from '../model/resource.js';
import { nearestSpelling } from '../model/spelling.js';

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

/** A file that holds a policy, even a misspelt one, holds one of these. */
export const POLICY_WORDS = ['kyverno.io/v', 'kyverno/policies', 'ClusterPolic', 'AdmissionPolic', 'tingPolicy'];

const OTHER_KINDS_IN_THESE_GROUPS = /Report$|Request$|Entry$|WebhookConfiguration$/;

/** Whether the document holds rules of its own, as an exception or a binding does not. */
export function holdsRules(document: JsonObject): boolean {
  const engine = engineOf(document);
  return engine !== undefined && engine !== 'inert' && !/(Exception|Binding)$/.test(idOf(document).kind);
}

/** An error for a document that is one slip away from being a policy, and would otherwise pass as a resource. */
export function misspeltPolicy(document: MapNode): Diagnostic | undefined {
  const { apiVersion, kind, name } = idOf(document.value);
  if (
    engineOf(document.value) ||
    valueAt(document.value, 'spec') === undefined ||
    OTHER_KINDS_IN_THESE_GROUPS.test(kind)
  )
    return undefined;
  const group = splitApiVersion(apiVersion).group || apiVersion;
  const known = [...ENGINES.keys()].map((key) => key.split('/'));
  const kindMeant = nearestSpelling(
    kind,
    known.flatMap(([ofGroup, ofKind = '']) => (ofGroup === group ? [ofKind] : [])),
  );
  const groups = known.flatMap(([ofGroup = '', ofKind]) => (ofKind === kind ? [ofGroup] : []));
  const groupMeant = group.includes('kyverno') ? groups[0] : nearestSpelling(group, groups);
  const start = `"${name}" is no policy that a cluster knows, so it would never run.`;
  if (groupMeant)
    return errorAt(
      'invalid-policy',
      originAt(document, 'apiVersion'),
      `${start} A ${kind} has the apiVersion "${groupMeant}/VERSION".`,
    );
  return kindMeant
    ? errorAt('invalid-policy', originAt(document, 'kind'), `${start} Did you mean the kind "${kindMeant}"?`)
    : undefined;
}
