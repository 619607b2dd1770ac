import { stringify } from 'yaml';

/** A test folder, and whether it passes. `cli` is set where the Kyverno CLI is known to decide otherwise. */
export interface Case {
  readonly files: Record<string, string>;
  readonly passes: boolean;
  readonly says?: string;
  readonly cli?: 'differs';
}

const object = (apiVersion: string, kind: string, name: string, rest = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...rest,
});
const pod = (name: string, metadata = {}) =>
  object('v1', 'Pod', name, { spec: { containers: [{ name: 'app', image: 'app:1' }] } }, metadata);
const settings = (name: string, data = {}, metadata = {}) => object('v1', 'ConfigMap', name, { data }, metadata);
const cliFile = (kind: string, rest) => object('cli.kyverno.io/v1alpha1', kind, 'file', rest);

const PODS = { any: [{ resources: { kinds: ['Pod'] } }] };
const classic = (rule, metadata = {}) =>
  object(
    'kyverno.io/v1',
    'ClusterPolicy',
    'p',
    { spec: { background: false, rules: [{ name: 'r', match: PODS, ...rule }] } },
    metadata,
  );
const denyUnless = (key: string, value) => ({
  validate: { deny: { conditions: { all: [{ key: `{{ ${key} }}`, operator: 'NotEquals', value }] } } },
});
const POD_RULES = {
  resourceRules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] }],
};
const cel = (kind: string, spec) =>
  object('policies.kyverno.io/v1', kind, 'p', { spec: { matchConstraints: POD_RULES, ...spec } });

const NEEDS_TEAM = { validate: { pattern: { metadata: { labels: { team: '?*' } } } } };
const LABELLED = { labels: { team: 'a' } };
const ADDS_TEAM = { mutate: { patchStrategicMerge: { metadata: LABELLED } } };
const generates = (source) =>
  classic({ generate: { apiVersion: 'v1', kind: 'ConfigMap', name: 'made', namespace: 'apps', ...source } });
const made = (data) => settings('made', data, { namespace: 'apps' });

/** One row on the Pod `bad`, under a policy that asks for a team label. The arguments change that. */
function folder(row, files = {}, test = {}) {
  const results = [{ policy: 'p', rule: 'r', kind: 'Pod', resources: ['bad'], result: 'pass', ...row }];
  const all = {
    'kyverno-test': cliFile('Test', { policies: ['policy.yaml'], resources: ['resources.yaml'], results, ...test }),
    policy: classic(NEEDS_TEAM),
    resources: [pod('bad'), pod('good', LABELLED)],
    ...files,
  };
  const text = (documents) =>
    [documents].flat().map((document) => stringify(document, { aliasDuplicateObjects: false }));
  return Object.fromEntries(
    Object.entries(all).map(([name, documents]) => [`${name}.yaml`, text(documents).join('---\n')]),
  );
}

const passes = (files, says?: string): Case => ({ files, passes: true, says });
const fails = (files, says: string): Case => ({ files, passes: false, says });
const unlikeCli = (testCase: Case): Case => ({ ...testCase, cli: 'differs' });

const patched = { patchedResources: 'expected.yaml' };
const generated = { generatedResource: 'expected.yaml' };
const celRow = { rule: undefined, isValidatingPolicy: true };
const validates = (expression: string, spec = {}) =>
  cel('ValidatingPolicy', { validations: [{ expression }], ...spec });

export const CASES: Record<string, Case> = {
  'a true fail row': passes(folder({ result: 'fail' })),
  'a false pass row': fails(folder({}), 'p/r on Pod default/bad: Expected pass, got fail.'),
  'a false fail row': unlikeCli(fails(folder({ result: 'fail', resources: ['good'] }), 'Expected fail, got pass.')),
  'a row on all resources': fails(folder({ resources: undefined }), 'on Pod default/bad'),
  'a misspelt resource': fails(folder({ resources: ['god'] }), 'Did you mean "good"?'),
  'a misspelt rule': passes(folder({ rule: 'rr' }), 'The policy has no such rule. Did you mean "r"?'),
  'a row without its rule': passes(folder({ rule: undefined }), 'The row binds only with "rule: r".'),
  'a misspelt policy': fails(folder({ policy: 'pp' }), 'No file under "policies" has this policy.'),
  'a misspelt field': fails(folder({ resorces: [] }), 'Did you mean "resources"?'),
  'a missing file': fails(folder({}, {}, { policies: ['nope.yaml'] }), 'nope.yaml does not exist'),
  'keys in any case': passes(folder({ result: undefined, Result: 'fail' })),
  'deprecated fields': unlikeCli(
    passes(folder({ resources: undefined, result: undefined, resource: 'bad', namespace: 'default', status: 'fail' })),
  ),
  'a resource defined twice': passes(folder({}, { resources: [pod('bad', LABELLED), pod('bad')] }), 'is defined twice'),
  'a name with its namespace': passes(
    folder({ resources: ['a/web'] }, { resources: [pod('web', { namespace: 'a', ...LABELLED }), pod('web')] }),
  ),
  'folders of policies and resources': passes(
    folder(
      { resources: undefined },
      { 'policies/deep/one': classic(NEEDS_TEAM), 'pods/good': pod('good', LABELLED), 'pods/deep/bad': pod('bad') },
      { policies: ['policies'], resources: ['pods'] },
    ),
  ),
  'an unscored policy': passes(
    folder(
      { result: 'warn' },
      { policy: classic(NEEDS_TEAM, { annotations: { 'policies.kyverno.io/scored': 'false' } }) },
    ),
  ),
  'an excluded resource': passes(
    folder({}, { policy: classic({ ...NEEDS_TEAM, exclude: { any: [{ resources: { names: ['bad'] } }] } }) }),
    'Expected pass, but the resource is excluded.',
  ),
  'an exception': fails(
    folder(
      {},
      {
        exception: object('kyverno.io/v2', 'PolicyException', 'e', {
          spec: { match: PODS, exceptions: [{ policyName: 'p', ruleNames: ['r'] }] },
        }),
      },
      { exceptions: ['exception.yaml'] },
    ),
    'Expected pass, got skip.',
  ),
  'a policy that does not load': unlikeCli(
    fails(folder({}, { policy: classic(denyUnless('request.[', 1)) }), 'did not load'),
  ),
  'a rule that needs a registry': fails(
    folder(
      {},
      {
        policy: classic({
          verifyImages: [
            {
              imageReferences: ['*'],
              mutateDigest: false,
              verifyDigest: false,
              attestors: [{ entries: [{ keys: { publicKeys: 'k8s://a/b' } }] }],
            },
          ],
        }),
      },
    ),
    'Not evaluated.',
  ),

  'user information': passes(
    folder(
      {},
      {
        policy: classic(denyUnless('request.userInfo.username', 'ci')),
        user: cliFile('UserInfo', { userInfo: { username: 'ci' } }),
      },
      { userinfo: 'user.yaml' },
    ),
  ),
  'values that edit the object': passes(
    folder({}, {}, { values: { globalValues: { 'request.object.metadata.labels.team': 'a' } } }),
  ),
  'values that make a DELETE': passes(
    folder(
      {},
      {
        policy: classic(denyUnless('request.oldObject.metadata.name', 'bad')),
        values: cliFile('Values', { globalValues: { 'request.operation': 'DELETE' } }),
      },
      { variables: 'values.yaml' },
    ),
  ),
  'a subresource': fails(
    folder(
      {},
      {
        policy: classic({ ...NEEDS_TEAM, match: { any: [{ resources: { kinds: ['Pod/eviction'] } }] } }),
        resources: object('policy/v1', 'Eviction', 'bad'),
      },
      {
        values: {
          subresources: [
            {
              subresource: { name: 'pods/eviction', group: 'policy', version: 'v1', kind: 'Eviction' },
              parentResource: { name: 'pods', version: 'v1', kind: 'Pod' },
            },
          ],
        },
      },
    ),
    'Expected pass, got fail.',
  ),
  'a ConfigMap among the cluster resources': passes(
    folder(
      {},
      {
        policy: classic({
          context: [{ name: 'map', configMap: { name: 'limits', namespace: 'default' } }],
          ...denyUnless('map.data.a', 'b'),
        }),
        cluster: cliFile('ClusterResource', {
          spec: {
            resources: [object('v1', 'Namespace', 'default'), settings('limits', { a: 'b' }, { namespace: 'default' })],
          },
        }),
      },
      { clusterResources: ['cluster.yaml'] },
    ),
  ),

  'validation after mutation': passes(
    folder({}, { policy: [classic(NEEDS_TEAM), classic(ADDS_TEAM, { name: 'later' })] }),
  ),
  'a patched resource, less what is empty': passes(
    folder(patched, {
      policy: classic(ADDS_TEAM),
      expected: pod('bad', { ...LABELLED, annotations: {}, creationTimestamp: null }),
    }),
  ),
  'a patched resource that differs': fails(
    folder(patched, { policy: classic(ADDS_TEAM), expected: pod('bad', { labels: { team: 'b' } }) }),
    '-    team: b\n    +    team: a',
  ),
  'a patched resource that is missing': passes(
    folder(patched, { policy: classic(ADDS_TEAM), expected: pod('other') }),
    'nothing was compared',
  ),
  'a target that differs': fails(
    folder(
      { ...patched, resources: ['target'] },
      {
        policy: classic({
          mutate: { ...ADDS_TEAM.mutate, targets: [{ apiVersion: 'v1', kind: 'ConfigMap', namespace: 'default' }] },
        }),
        target: settings('target'),
        expected: settings('target'),
      },
      { targetResources: ['target.yaml'] },
    ),
    '+    team: a',
  ),
  'a clone': passes(
    folder(
      { ...generated, cloneSourceResource: 'source.yaml' },
      {
        policy: generates({ clone: { namespace: 'default', name: 'source' } }),
        source: settings('source', { a: 'b' }),
        expected: made({ a: 'b' }),
      },
    ),
  ),
  'a clone with no source': passes(
    folder(generated, { policy: generates({ clone: { namespace: 'default', name: 'source' } }), expected: made({}) }),
    'nothing was generated',
  ),
  'a generated resource that is not expected': fails(
    folder(generated, { policy: generates({ data: { data: { a: 'b' } } }), expected: settings('other') }),
    'The rule made ConfigMap apps/made, which expected.yaml does not have.',
  ),
  'a generate rule that does not match': fails(
    folder(generated, {
      policy: generates({ data: { data: { a: 'b' } } }),
      resources: settings('bad'),
      expected: made({ a: 'b' }),
    }),
    'no rule matched',
  ),

  'a ValidatingPolicy with a context': passes(
    folder(
      celRow,
      {
        policy: validates("resource.Get('v1', 'configmaps', 'default', 'limits').data.a == 'b'"),
        context: cliFile('Context', {
          spec: { resources: [settings('limits', { a: 'b' }, { namespace: 'default' })] },
        }),
      },
      { context: 'context.yaml' },
    ),
  ),
  'a row without its flag': passes(folder({}, { policy: validates('false') }), '"isValidatingPolicy: true"'),
  'a JSON payload': fails(
    folder(
      { ...celRow, resources: undefined },
      {
        policy: validates('object.size < 3', { matchConstraints: undefined, evaluation: { mode: 'JSON' } }),
        payload: { size: 5 },
      },
      { resources: undefined, jsonPayload: 'payload.yaml' },
    ),
    'on JSON payload.yaml: Expected pass, got fail.',
  ),
  'a DeletingPolicy': fails(
    folder(
      { rule: undefined, isDeletingPolicy: true, resources: ['bad', 'good'] },
      {
        policy: cel('DeletingPolicy', {
          schedule: '0 * * * *',
          conditions: [{ name: 'a', expression: "object.metadata.name == 'bad'" }],
        }),
      },
    ),
    'on Pod default/good: Expected pass, got fail.',
  ),

  'checks that hold': passes(
    folder(
      { result: 'fail' },
      {},
      {
        checks: [
          {
            match: { resource: { metadata: { name: 'bad' } }, rule: { name: 'r' } },
            assert: { status: 'fail' },
            error: { status: 'pass' },
          },
          {
            match: { resource: { spec: { '~.containers': { image: 'app:1' } } } },
            assert: { "(status == 'skip')": false },
          },
        ],
      },
    ),
  ),
  'a check that does not hold': fails(
    folder({ result: 'fail' }, {}, { checks: [{ assert: { status: 'pass' } }] }),
    'on Pod default/bad: status is "fail", not "pass".',
  ),
};
