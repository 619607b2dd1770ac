import { describe, expect, it } from 'vitest';
import { failureOf, SPEC_CASES } from './spec-cases.js';

const formatCases = (names) => names.map((name) => `string_ext/format/${name}`);

/** The cases that fail, by reason. */
const KNOWN_FAILURES = {
  'Kubernetes and Kyverno set no container for names': [
    'namespace/namespace/self_eval_container_lookup',
    'namespace/namespace/self_eval_container_lookup_unchecked',
  ],
  'in a cluster, the last of two equal keys wins': [
    'fields/qualified_identifier_resolution/map_value_repeat_key',
    'fields/qualified_identifier_resolution/map_value_repeat_key_heterogeneous',
  ],
  'in a cluster, an optional field of null or of a scalar is none': [
    'optionals/optionals/map_null_entry_no_such_key',
    'optionals/optionals/map_present_key_invalid_field',
  ],
  'in a cluster, a search from past the end finds nothing': [
    'string_ext/value_errors/indexof_out_of_range',
    'string_ext/value_errors/lastindexof_out_of_range',
  ],
  'a cluster has an older format(), which writes doubles in American English': formatCases([
    'scientific notation formatting clause',
    'scientific notation formatting clause in a string variable',
    'default precision for scientific notation',
    'dyntype support for scientific notation',
    'NaN support for scientific notation',
    'positive infinity support for scientific notation',
    'negative infinity support for scientific notation',
    'positive infinity support for fixed-point',
    'negative infinity support for fixed-point',
  ]),
  'a cluster has an older format(), whose %d takes no double': formatCases([
    'NaN support for decimal',
    'positive infinity support for decimal',
    'negative infinity support for decimal',
  ]),
  'a cluster has an older format(), which writes the items of lists and maps as literals': formatCases([
    'list support for string',
    'map support for string',
    'map support (all key types)',
    'dyntype NaN/infinity support',
    'dyntype support for lists',
    'dyntype support for maps',
  ]),
};

describe('the conformance suite of CEL', () => {
  const failures = SPEC_CASES.map((test) => ({ ...test, failure: failureOf(test) })).filter(({ failure }) => failure);
  const listed = Object.values(KNOWN_FAILURES).flat();

  it('passes every case that is not listed', () => {
    expect(failures.filter(({ id }) => !listed.includes(id))).toEqual([]);
  });

  it('lists no case that passes', () => {
    expect(listed.filter((id) => !failures.some((test) => test.id === id))).toEqual([]);
  });

  it('passes at least 98%', () => {
    expect(SPEC_CASES.length).toBeGreaterThan(1600);
    expect(failures.length / SPEC_CASES.length).toBeLessThanOrEqual(0.02);
  });
});
