import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import {
  conditions,
  configMap,
  judge,
  namespace,
  POD,
  validatingAdmission,
  validatingBinding,
} from '../policy/cel/fixtures.js';
import { ACCEPTED, REFUSED } from '../policy/cel/refusal-cases.js';
import { startApiServer } from '../support/api-server.js';

const existing = [
  namespace('prod', { tier: 'gold' }),
  configMap('a', 'prod', { ok: 'yes' }),
  configMap('b', 'prod', { ok: 'no' }),
];
const paramKind = { apiVersion: 'v1', kind: 'ConfigMap' };
const referring = (paramRef: object) => ({ paramRef: { parameterNotFoundAction: 'Deny', ...paramRef } });
const BROKEN = 'object.nope == 1';

/** A policy and the fields of its binding. The last one refuses, which shows that all have been loaded. */
const CASES: [ReturnType<typeof validatingAdmission>, object?][] = [
  [validatingAdmission("namespaceObject.metadata.labels.tier == 'gold' && oldObject == null")],
  [validatingAdmission("request.name == 'shop' && request.resource.resource == 'pods' && !has(request.subResource)")],
  [validatingAdmission('type(object.spec.containers[0].ports[0].containerPort) == int')],
  [validatingAdmission(BROKEN)],
  [validatingAdmission(BROKEN), { validationActions: ['Warn'] }],
  [validatingAdmission(BROKEN, { failurePolicy: 'Ignore' })],
  [validatingAdmission([BROKEN, 'false'], { failurePolicy: 'Ignore' })],
  [validatingAdmission('false', { matchConditions: conditions(BROKEN, 'false') })],
  [validatingAdmission('false', { matchConditions: conditions('namespaceObject != null') })],
  [
    validatingAdmission('true', { auditAnnotations: [{ key: 'a', valueExpression: 'string(object.nope)' }] }),
    { validationActions: ['Warn'] },
  ],
  [validatingAdmission("params.data.ok == 'yes'", { paramKind }), referring({ name: 'a' })],
  [validatingAdmission("params.data.ok == 'yes'", { paramKind }), referring({ selector: {} })],
  [validatingAdmission('params == null', { paramKind })],
  [validatingAdmission('false')],
];

const cases = CASES.map(([policy, binding], index) => {
  const name = `case-${index}`;
  const matchResources = { objectSelector: { matchLabels: { name } } };
  return {
    documents: [
      { ...policy, metadata: { name } },
      validatingBinding({ ...binding, policyName: name, matchResources }, name),
    ],
    pod: { ...POD, metadata: { ...POD.metadata, labels: { name } } },
  };
});

let server: Awaited<ReturnType<typeof startApiServer>>;
const pathOf = (document: object) =>
  `/apis/admissionregistration.k8s.io/v1/validatingadmission${'kind' in document && String(document.kind).endsWith('Binding') ? 'policybindings' : 'policies'}`;
const refuses = async (path: string, object: object) =>
  (await server.send('POST', `${path}?dryRun=All`, object)).status >= 400;
const refusesPod = (pod: object) => refuses('/api/v1/namespaces/prod/pods', pod);

beforeAll(async () => {
  server = await startApiServer();
  for (const object of existing)
    await server.send(
      'POST',
      object.kind === 'Namespace' ? '/api/v1/namespaces' : '/api/v1/namespaces/prod/configmaps',
      object,
    );
  for (const document of cases.flatMap(({ documents }) => documents))
    await server.send('POST', pathOf(document), document);
  await vi.waitUntil(() => refusesPod(cases.at(-1)?.pod ?? {}), { timeout: 30_000, interval: 200 });
});

afterAll(() => server?.stop());

it.each(cases)('refuses a Pod exactly when the API server does (%#)', async ({ documents, pod }) => {
  const verdicts = judge(documents, pod, { existing });
  expect(verdicts.some(({ action }) => action === 'enforce')).toBe(await refusesPod(pod));
});

it.each(REFUSED)('the API server refuses "%s" too', async (_, document) => {
  expect(await refuses(pathOf(document), document)).toBe(true);
});

it.each(ACCEPTED)('the API server accepts what lint does (%#)', async (document) => {
  expect(await refuses(pathOf(document), document)).toBe(false);
});
