import { describe, expect, it } from 'vitest';
import { checkSchema } from '../../src/kube/schema/index.js';
import { edited, OBJECTS, sample, WIDGET, WIDGET_CRD } from './fixtures/samples.js';

const CONTAINER = ['spec', 'containers', 0];
const podWith = (field: string, value) => edited(sample('Pod', 'on-the-host'), [...CONTAINER, field], value);

describe("Kubernetes' own kinds", () => {
  it('accepts all the samples', () => {
    expect(OBJECTS.flatMap((object) => checkSchema(object))).toEqual([]);
  });

  it.each([
    ['env', { name: 'A' }, 'type', 'env must be an array, but is an object. Start each item with "- ".'],
    ['env', [{ name: 'A', value: 5 }], 'type', 'env[0].value must be a string, but is the number 5. Put it in quotes.'],
    ['tty', 'true', 'type', 'tty must be a boolean, but is the string "true". Remove the quotes.'],
    ['ports', [{ containerPort: 1.5 }], 'type', 'ports[0].containerPort must be an integer, but is the number 1.5.'],
    [
      'ports',
      [{ containerPort: 2 ** 31 }],
      'type',
      'ports[0].containerPort must be a 32-bit integer, but is the number 2147483648.',
    ],
    [
      'resources',
      { limits: { memory: '1GB' } },
      'type',
      'resources.limits.memory must be a quantity, such as 500m or 2Gi, but is the string "1GB".',
    ],
    [
      'imagePullPolicy',
      'always',
      'enum',
      'imagePullPolicy must be one of Always, IfNotPresent, Never, but is the string "always".',
    ],
    ['resorces', {}, 'unknown-field', 'resorces is not a field that the API server knows. Did you mean "resources"?'],
    [
      'constructor',
      {},
      'unknown-field',
      'constructor is not a field that the API server knows. Check its indentation, or remove it.',
    ],
    ['name', undefined, 'required', 'name is required. Add it.'],
  ])('reports %s: %j', (field, value, problem, message) => {
    const problems = checkSchema(podWith(field, value));
    expect(problems).toMatchObject([{ problem, message: `spec.containers[0].${message}` }]);
    expect(problems[0].path.slice(0, 4)).toEqual([...CONTAINER, field]);
  });

  it.each([
    ['ports', [{ containerPort: '${PORT}' }]],
    ['imagePullPolicy', ''],
    ['livenessProbe', { grpc: { port: 1 }, httpGet: null }],
  ])('accepts %s: %j', (field, value) => {
    expect(checkSchema(podWith(field, value))).toEqual([]);
  });

  it('reports a shared container every time', () => {
    const pod = podWith('tty', 1);
    expect([checkSchema(pod).length, checkSchema(pod).length]).toEqual([1, 1]);
  });

  it('accepts any status, and knows nothing of other kinds and versions', () => {
    expect(checkSchema({ ...sample('Service'), status: { novel: 1 } })).toEqual([]);
    expect(checkSchema({ apiVersion: 'apps/v9', kind: 'Deployment', spec: 1 })).toEqual([]);
    expect(checkSchema({ apiVersion: 'v1', kind: 'constructor', spec: 1 })).toEqual([]);
  });

  it('accepts a file that SOPS encrypted', () => {
    const secret = { ...sample('Secret'), data: { a: 'ENC[AES256_GCM,data:YQ==,type:str]' }, sops: { version: '3' } };
    expect(checkSchema(secret)).toEqual([]);
  });

  it("never quotes a Secret's value", () => {
    const problems = checkSchema({ ...sample('Secret'), data: { a: 'not-encoded' }, stringData: { b: 1234 } });
    expect(problems.map(({ message }) => message)).toEqual([
      'data.a must be a string in base64, but is a string. Encode it.',
      'stringData.b must be a string, but is a number. Put it in quotes.',
    ]);
  });
});

describe('custom resources', () => {
  it('accepts what the CRD allows', () => {
    expect(checkSchema(WIDGET, WIDGET_CRD)).toEqual([]);
  });

  it.each([
    ['spec.colour', 'blue', 'enum'],
    ['spec.colour', undefined, 'required'],
    ['spec.port', true, 'type'],
    ['spec.weights.a', 'heavy', 'type'],
    ['spec.values.known', 1, 'type'],
    ['spec.template.novel', 1, 'unknown-field'],
    ['spec.template.metadata.name', 1, 'type'],
    ['metadata.label', {}, 'unknown-field'],
  ])('reports %s: %j', (dotted, value, problem) => {
    const path = dotted.split('.');
    expect(checkSchema(edited(WIDGET, path, value), WIDGET_CRD)).toMatchObject([{ path, problem }]);
  });

  it('allows unknown fields under a CRD of the old form', () => {
    const openAPIV3Schema = { type: 'object', properties: { size: { type: 'integer' } } };
    const crd = { apiVersion: 'apiextensions.k8s.io/v1beta1', spec: { validation: { openAPIV3Schema } } };
    expect(checkSchema({ apiVersion: 'a.io/v1', kind: 'A', size: 'x', novel: 1 }, crd)).toMatchObject([
      { path: ['size'] },
    ]);
  });
});
