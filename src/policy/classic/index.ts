import type { Diagnostic } from '../../model/diagnostic.js';
import { objectAt } from '../../model/json.js';
import { itemsAt, type MapNode } from '../../model/node.js';
import type { CompiledPolicies, EmbeddedCel, Phase, Policy } from '../../model/policy.js';
import { idOf } from '../../model/resource.js';
import { Exception } from './exceptions.js';
import { failsClosed } from './failure-action.js';
import { ClassicPolicy } from './policy.js';

/** Compiles `ClusterPolicy` and `Policy` documents, with the `PolicyException` documents among them. */
export function compileClassic(documents: MapNode[], cel: EmbeddedCel | undefined): CompiledPolicies {
  const isException = (document: MapNode) => document.value.kind === 'PolicyException';
  const exceptions = documents.filter(isException).map((document) => new Exception(document));
  const policies: Policy[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const document of documents.filter((each) => !isException(each))) {
    const { kind, name, namespace } = idOf(document.value);
    const compiled = new Map<MapNode, Phase>();
    const usesCel = (rule: MapNode) => objectAt(rule.value, 'validate', 'cel') !== undefined;
    // CEL as written is compiled now, so that its mistakes are reported; autogen variants wait for their kind.
    for (const rule of itemsAt(document, 'spec', 'rules')) {
      if (rule.kind !== 'map' || !usesCel(rule) || !cel) continue;
      const result = cel.compileRule(rule);
      compiled.set(rule, result.validate);
      diagnostics.push(...result.diagnostics);
    }
    const spec = objectAt(document.value, 'spec') ?? {};
    const conditions = itemsAt(document, 'spec', 'webhookConfiguration', 'matchConditions');
    const onError = failsClosed(spec) ? 'enforce' : undefined;
    const webhook = conditions.length > 0 ? cel?.compileWebhookConditions(conditions, onError) : undefined;
    diagnostics.push(...(webhook?.diagnostics ?? []));
    const home = {
      name,
      namespace: kind === 'Policy' ? (namespace ?? 'default') : undefined,
      spec,
      unmetWebhookCondition: webhook?.unmet,
      exceptions,
      compileCel: (rule: MapNode) =>
        compiled.get(rule) ?? (usesCel(rule) ? cel?.compileRule(rule).validate : undefined),
    };
    policies.push(new ClassicPolicy(document, home));
  }
  return { policies, diagnostics };
}
