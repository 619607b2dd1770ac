import { describe, expect, it } from 'vitest';
import { describePath } from '../../../src/model/json.js';
import { admit, objectOf, podOf, policyOf } from './admit.js';

const labelled = (labels) => objectOf('Pod', 'web', { metadata: labels && { labels }, spec: {} });
const failuresOf = (rule, object) =>
  admit(policyOf(JSON.stringify(rule)), object).map(({ field, offending }) => [
    field && describePath(field),
    offending,
  ]);
const deny = (key, operator, value) => ({ deny: { conditions: { all: [{ key, operator, value }] } } });

describe('a pattern below a missing parent', () => {
  it.each([undefined, {}, { other: 'x' }])('names each required leaf when the labels are %j', (labels) => {
    const pattern = { metadata: { labels: { team: '?*', env: '?*', '=(tier)': 'gold' } } };
    expect(failuresOf({ validate: { pattern } }, labelled(labels))).toEqual([
      ['metadata.labels.env', null],
      ['metadata.labels.team', null],
    ]);
  });

  it.each([{ '=(tier)': 'gold' }, { '(tier)': 'gold', team: '?*' }])(
    'names the parent when %j needs no leaf',
    (labels) => {
      expect(failuresOf({ validate: { pattern: { metadata: { labels } } } }, labelled(undefined))).toEqual([
        ['metadata.labels', null],
      ]);
    },
  );
});

describe('a denial for what is lacking', () => {
  const KEYS = 'keys(request.object.metadata.labels || `{}`)';

  it.each([
    deny('team', 'AnyNotIn', `{{ ${KEYS} }}`),
    deny(['team'], 'AllNotIn', '{{ request.object.metadata.labels || `{}` | keys(@) }}'),
    deny('team', 'NotIn', '{{ names }}'),
    deny(`{{ contains(${KEYS}, 'team') }}`, 'Equals', false),
    deny("{{ names | contains(@, 'team') }}", 'NotEquals', true),
  ])('names the missing key whatever else is there: %j', (validate) => {
    const context = [{ name: 'names', variable: { jmesPath: KEYS } }];
    for (const labels of [undefined, {}, { b: '1' }, { a: '1', b: '1' }])
      expect(failuresOf({ context, validate }, labelled(labels))).toEqual([['metadata.labels.team', 'team']]);
  });

  it('fails once for each missing key', () => {
    const validate = deny(['team', 'env', 'app'], 'AnyNotIn', `{{ ${KEYS} }}`);
    expect(failuresOf({ validate }, labelled({ env: 'x' }))).toEqual([
      ['metadata.labels.team', 'team'],
      ['metadata.labels.app', 'app'],
    ]);
  });

  it.each(['drop', 'drop[]', 'drop[].to_upper(@)'])('names the list behind %s, not one of its items', (drop) => {
    const check = deny('ALL', 'AnyNotIn', `{{ element.capabilities.${drop} || \`[]\` }}`);
    const validate = { foreach: [{ list: 'request.object.spec.containers', ...check }] };
    for (const held of ['{}', '{drop: []}', '{drop: [A]}', '{drop: [B, A]}'])
      expect(failuresOf({ validate }, podOf(`containers: [{name: a, capabilities: ${held}}]`))).toEqual([
        ['spec.containers[0].capabilities.drop', 'ALL'],
      ]);
  });
});

describe('a denial that reduces a list', () => {
  const POD = podOf('containers: [{name: a, image: bad}, {name: b, image: good}, {name: c, image: bad}]');
  const ALL = 'request.object.spec.containers';
  const BAD = `${ALL}[?image == 'bad']`;
  const context = [{ name: 'count', variable: { jmesPath: `length(${BAD})` } }];
  const fieldsOf = (validate) => failuresOf({ context, validate }, POD).map(([field]) => field);

  it.each([
    deny(`{{ ${BAD} | length(@) }}`, 'GreaterThan', 0),
    deny(`{{ length(${BAD} || \`[]\`) }}`, 'NotEquals', 0),
    deny('{{ count }}', 'GreaterThanOrEquals', 1),
    deny(0, 'LessThan', '{{ count }}'),
    deny(`{{ ${ALL}[?image == '{{ ${ALL}[0].image }}'] | length(@) }}`, 'GreaterThan', 0),
    deny(`{{ contains(${ALL}[].image, 'bad') }}`, 'Equals', true),
    deny(`{{ ${ALL}[?name != 'b'].image }}`, 'AllNotIn', ['good']),
  ])('fails once for each offender: %j', (validate) => {
    expect(fieldsOf(validate)).toEqual(['spec.containers[0].image', 'spec.containers[2].image']);
  });

  it('blames the items that one of two counts leaves out', () => {
    const validate = deny(`{{ length(${ALL}[?image == 'good']) }}`, 'NotEquals', `{{ length(${ALL}) }}`);
    expect(fieldsOf(validate)).toEqual(['spec.containers[0]', 'spec.containers[2]']);
  });

  it('blames no single item for a count that may be above zero', () => {
    expect(fieldsOf(deny('{{ count }}', 'GreaterThan', 1))).toHaveLength(1);
  });
});
