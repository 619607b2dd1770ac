import { describe, expect, it } from 'vitest';
import { describePath } from '../../../src/model/json.js';
import { admit, objectOf, outcomesOf, podOf, policyOf } from './admit.js';

const POD = podOf(`
  hostPID: true
  containers:
    - {name: a, image: "a:latest", securityContext: {capabilities: {add: [CHOWN, NET_ADMIN]}}}
    - {name: b, image: "b:1", securityContext: {runAsNonRoot: false}}
    - {name: c, image: "c:latest", securityContext: {capabilities: {add: [SYS_TIME]}}}`);

const verdictsOf = (rule: string, object = POD) => admit(policyOf(rule), object);
const fieldsOf = (rule: string) => verdictsOf(rule).map(({ field }) => field && describePath(field));
const deny = (key: string, operator: string, value: string) =>
  `{conditions: [{key: "${key}", operator: ${operator}, value: ${value}}]}`;

describe('a pattern', () => {
  it('fails once for each offending field, present or not', () => {
    expect(fieldsOf('validate: {pattern: {spec: {hostname: "?*", containers: [{image: "!*:latest"}]}}}')).toEqual([
      'spec.containers[0].image',
      'spec.containers[2].image',
      'spec.hostname',
    ]);
  });

  it("gives the policy's message, the reason and the only value allowed", () => {
    const rule =
      'validate: {message: "Keep {{ request.object.metadata.name }} apart", pattern: {spec: {=(hostPID): "false"}}}';
    expect(verdictsOf(rule)).toMatchObject([
      { message: 'Keep web apart. spec.hostPID is true, and must match "false".', onlyAllowed: false, offending: true },
    ]);
  });

  it('suggests no value when several would do', () => {
    expect(verdictsOf('validate: {pattern: {spec: {hostname: "a | b"}}}')[0].onlyAllowed).toBeUndefined();
  });

  it("does not quote a Secret's value", () => {
    const rule = '{match: {resources: {kinds: [Secret]}}, validate: {pattern: {data: {key: x}}}}';
    const [{ message }] = verdictsOf(rule, objectOf('Secret', 'token', { data: { key: 'aHVudGVy' } }));
    expect(message).toBe('data.key is (hidden), and must match "x".');
  });

  it('names the anchor that skipped it', () => {
    expect(verdictsOf('validate: {pattern: {spec: {(hostPID): false, hostname: x}}}')).toMatchObject([
      { outcome: 'skipped', message: expect.stringContaining('spec.hostPID is true') },
    ]);
  });

  it('blames the alternative whose fields are set', () => {
    const byPod = '{spec: {securityContext: {runAsNonRoot: true}}}';
    const byContainer = '{spec: {containers: [{securityContext: {runAsNonRoot: true}}]}}';
    expect(fieldsOf(`validate: {anyPattern: [${byPod}, ${byContainer}]}`)).toEqual(
      [0, 1, 2].map((index) => `spec.containers[${index}].securityContext.runAsNonRoot`),
    );
  });

  it("gives an element's place in the resource, not in a filtered list", () => {
    const list = "request.object.spec.[initContainers, containers][] | [?name != 'a']";
    expect(fieldsOf(`validate: {foreach: [{list: "${list}", pattern: {image: "!*:latest"}}]}`)).toEqual([
      'spec.containers[2].image',
    ]);
  });
});

describe('a denial', () => {
  it('fails once for each offending item of a projection', () => {
    const key = '{{ request.object.spec.containers[].securityContext.capabilities.add[] }}';
    expect(verdictsOf(`validate: {deny: ${deny(key, 'AnyNotIn', '[CHOWN]')}}`)).toMatchObject([
      { field: ['spec', 'containers', 0, 'securityContext', 'capabilities', 'add', 1], offending: 'NET_ADMIN' },
      { field: ['spec', 'containers', 2, 'securityContext', 'capabilities', 'add', 0], offending: 'SYS_TIME' },
    ]);
  });

  it('is traced through context variables and elements', () => {
    const context = 'context: [{name: all, variable: {jmesPath: request.object.spec.containers}}]';
    const entry = `{list: all, context: [{name: image, variable: {value: "{{ element.image }}"}}], deny: ${deny('{{ image }}', 'Equals', '"*:latest"')}}`;
    expect(fieldsOf(`{${context}, validate: {foreach: [${entry}]}}`)).toEqual([
      'spec.containers[0].image',
      'spec.containers[2].image',
    ]);
  });

  it('is traced through `images`, functions and nested variables', () => {
    expect(fieldsOf(`validate: {deny: ${deny('{{ images.containers.*.tag }}', 'AnyIn', '["1"]')}}`)).toEqual([
      'spec.containers[1].image',
    ]);
    const nested = "{{ contains('{{ request.object.spec.containers[1].image }}', ':') }}";
    expect(fieldsOf(`validate: {deny: ${deny(nested, 'Equals', 'true')}}`)).toEqual(['spec.containers[1].image']);
  });

  it('points at the missing field behind a default', () => {
    expect(fieldsOf(`validate: {deny: ${deny("{{ request.object.spec.hostname || '' }}", 'Equals', '""')}}`)).toEqual([
      'spec.hostname',
    ]);
  });

  it('reports every `any` condition that holds, and of `all` the one that read the resource', () => {
    const [pid, name, operation] = ['object.spec.hostPID', 'object.metadata.name', 'operation'].map(
      (path) => `{key: "{{ request.${path} }}", operator: NotEquals, value: x}`,
    );
    expect(fieldsOf(`validate: {deny: {conditions: {any: [${pid}, ${name}]}}}`)).toEqual([
      'spec.hostPID',
      'metadata.name',
    ]);
    expect(fieldsOf(`validate: {deny: {conditions: {all: [${pid}, ${operation}]}}}`)).toEqual(['spec.hostPID']);
  });

  it('has an offending value that other edits leave alone', () => {
    const rule = `validate: {deny: ${deny('{{ length(request.object.spec.containers) }}', 'GreaterThan', '2')}}`;
    expect(verdictsOf(rule)).toMatchObject([{ field: ['spec', 'containers'], offending: 3 }]);
  });
});

it('locates a Pod Security control, and a CEL rule, inside a controller', () => {
  const deployment = objectOf('Deployment', 'web', {
    apiVersion: 'apps/v1',
    spec: { template: { spec: { hostPID: true, containers: [] } } },
  });
  expect(verdictsOf('validate: {podSecurity: {level: baseline}}', deployment)).toMatchObject([
    { rule: 'autogen-rule', outcome: 'failed', field: ['spec', 'template', 'spec', 'hostPID'] },
  ]);
  expect(verdictsOf('validate: {cel: {expressions: [expression: "!object.spec.hostPID"]}}', deployment)).toMatchObject([
    { rule: 'autogen-rule', outcome: 'failed', action: 'audit', toleratesExisting: false },
  ]);
});

it('names the precondition that skipped a rule', () => {
  const rule =
    '{preconditions: [{key: "{{ request.namespace }}", operator: AnyIn, value: [ops]}], validate: {deny: {}}}';
  expect(verdictsOf(rule)[0].message).toBe(
    'The precondition {{ request.namespace }} ("shop") AnyIn ["ops"] does not hold.',
  );
});

describe('bounds', () => {
  it('ends a variable that expands to itself', () => {
    const pod = podOf('{hostname: "x{{ request.object.spec.hostname }}"}');
    expect(
      outcomesOf(verdictsOf(`validate: {deny: ${deny('a{{ request.object.spec.hostname }}', 'Equals', 'a')}}`, pod)),
    ).toEqual(['error']);
  });

  it('ends variables that double one another', () => {
    const doubling = Array.from({ length: 60 }, () => ({ name: 'v', variable: { value: ['{{ v }}', '{{ v }}'] } }));
    const context = JSON.stringify([{ name: 'v', variable: { value: 1 } }, ...doubling]);
    expect(
      outcomesOf(verdictsOf(`{context: ${context}, validate: {deny: ${deny('x{{ v }}', 'Equals', 'a')}}}`)),
    ).toEqual(['unevaluated']);
  });

  it('locates a failure behind variables that each read the last twice', () => {
    const chain = Array.from({ length: 60 }, () => ({ name: 'v', variable: { jmesPath: 'max([v, v])' } }));
    const context = JSON.stringify([{ name: 'v', variable: { jmesPath: 'request.object.metadata.name' } }, ...chain]);
    expect(fieldsOf(`{context: ${context}, validate: {deny: ${deny('{{ v }}', 'Equals', 'web')}}}`)).toEqual([
      'metadata.name',
    ]);
  });

  it('ends loops that multiply', () => {
    let entry = `deny: ${deny('a', 'Equals', 'b')}`;
    for (let depth = 0; depth < 30; depth++) entry = `foreach: [{list: request.object.spec.containers, ${entry}}]`;
    expect(outcomesOf(verdictsOf(`validate: {${entry}}`))).toEqual(['unevaluated']);
  });

  it('treats __proto__ and constructor as ordinary keys', () => {
    expect(fieldsOf('validate: {pattern: {spec: {constructor: "*"}}}')).toEqual(['spec.constructor']);
    const [{ mutation }] = verdictsOf('mutate: {patchStrategicMerge: {spec: {"+(__proto__)": {a: 1}}}}');
    expect(JSON.stringify(mutation.after.spec)).toContain('"__proto__":{"a":1}');
  });
});
