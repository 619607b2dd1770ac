import {
  conditions,
  merge,
  mutatingAdmission,
  on,
  PODS,
  validatingAdmission,
  validatingBinding,
  variables,
} from './fixtures.js';

const ruled = (fields: object) => validatingAdmission('true', { matchConstraints: on('', 'pods', fields) });
const named = (...names: string[]) =>
  validatingAdmission('true', { matchConditions: names.map((name) => ({ name, expression: 'true' })) });
const referring = (paramRef: object) =>
  validatingBinding({ paramRef: { parameterNotFoundAction: 'Deny', ...paramRef } });

/** Documents that the API server refuses, each with a part of our reason. */
export const REFUSED: [string, object][] = [
  ['at least one entry', validatingAdmission('true', { matchConstraints: {} })],
  ['needs "operations"', ruled({ operations: undefined })],
  ['nothing beside "*"', ruled({ resources: ['*', 'pods'] })],
  [
    'In needs values',
    validatingAdmission('true', {
      matchConstraints: { ...PODS, objectSelector: { matchExpressions: [{ key: 'a', operator: 'In' }] } },
    }),
  ],
  ['no spaces', named('a b')],
  ['two match conditions', named('a', 'a')],
  ['not a CEL identifier', validatingAdmission('true', { variables: variables({ 'a-b': '1' }) })],
  ['validations or auditAnnotations', validatingAdmission([])],
  ['line breaks', validatingAdmission({ expression: 'true', message: 'a\nb' })],
  ['"reason" must be', validatingAdmission({ expression: 'true', reason: 'Bad' })],
  ['needs "validationActions"', validatingBinding({ validationActions: undefined })],
  ['Deny and Warn', validatingBinding({ validationActions: ['Deny', 'Warn'] })],
  ['either a name or a selector', referring({ name: 'a', selector: {} })],
  ['parameterNotFoundAction', referring({ name: 'a', parameterNotFoundAction: undefined })],
];

export const REFUSED_MUTATIONS: [string, object][] = [
  ['reinvocationPolicy', mutatingAdmission(merge('Object{}'), { reinvocationPolicy: undefined })],
  ['at least one mutation', mutatingAdmission([])],
  ['not both', mutatingAdmission({ ...merge('Object{}'), jsonPatch: { expression: '[]' } })],
  ['DELETE', mutatingAdmission(merge('Object{}'), { matchConstraints: on('', 'pods', { operations: ['DELETE'] }) })],
];

export const ACCEPTED: object[] = [
  ruled({ resources: ['*', 'pods/exec'] }),
  named('example.com/a.b_c'),
  validatingAdmission(
    { expression: 'true', message: 'Folded.\n', reason: 'Forbidden' },
    { matchConditions: conditions('true') },
  ),
  referring({ selector: {} }),
];
