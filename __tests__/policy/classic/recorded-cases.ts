import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';

// Each case in cases/ holds one result for each rule, and for a mutation the `spec` after it, as the Kyverno CLI
// 1.17.1 gave them. The unit tests hold the engine to these, and the peer tests hold the CLI to them.
const FOLDER = new URL('cases/', import.meta.url);

export const CASE_FILES = readdirSync(FOLDER);

/** Every case gets a namespace of its own, so that one run of the CLI can take a whole file. */
export function casesIn(file: string) {
  const { object, cases } = parse(readFileSync(new URL(file, FOLDER), 'utf8'));
  return cases.map((written, index) => {
    const namespace = `case${index}`;
    const metadata = { ...object.metadata, name: 'subject', namespace };
    const spec = written.conditions ? { conditions: written.conditions } : object.spec;
    const resource = { apiVersion: 'example.com/v1', kind: 'Thing', ...object, metadata, spec };
    const matchOf = (resources) => ({ any: [{ resources: { namespaces: [namespace], ...resources } }] });
    const rules = rulesOf(written).map(({ resources, ...rule }, at) => ({
      name: `rule${at}`,
      match: matchOf({ kinds: written.kinds ?? [resource.kind], ...resources }),
      ...rule,
    }));
    const policy = {
      apiVersion: 'kyverno.io/v1',
      kind: 'ClusterPolicy',
      metadata: { name: namespace, annotations: written.annotations ?? {} },
      spec: { background: false, ...written.spec, rules },
    };
    const exceptions = (written.exceptions ?? []).map(({ ruleNames, ...rest }, at) => ({
      apiVersion: 'kyverno.io/v2',
      kind: 'PolicyException',
      metadata: { name: `exception${at}`, namespace },
      spec: {
        background: false,
        exceptions: [{ policyName: namespace, ruleNames }],
        match: matchOf({ kinds: [resource.kind] }),
        ...rest,
      },
    }));
    return { name: written.name, results: written.results, after: written.after, resource, policy, exceptions };
  });
}

function rulesOf({ rules, patterns, patches, conditions }) {
  if (patterns) return patterns.map((spec) => ({ validate: { pattern: { spec } } }));
  if (patches) return patches.map((spec) => ({ mutate: { patchStrategicMerge: { spec } } }));
  if (!conditions) return rules;
  // The sides come from the resource, as the policy's schema would drop a null.
  return conditions.map(([, operator], index) => {
    const side = (at) => `{{ request.object.spec.conditions[${index}][${at}] }}`;
    return { validate: { deny: { conditions: [{ key: side(0), operator, value: side(2) }] } } };
  });
}

/** The status of each rule or its autogen variant, in the order of the policy. */
export function resultsByRule(policy, responses: { rule?: string; result: string }[]) {
  return policy.spec.rules.map(({ name }) => responses.find(({ rule }) => rule?.endsWith(name))?.result ?? 'none');
}
