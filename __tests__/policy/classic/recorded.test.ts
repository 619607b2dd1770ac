import { describe, expect, it } from 'vitest';
import { admit } from './admit.js';
import { CASE_FILES, casesIn, resultsByRule } from './recorded-cases.js';

const STATUS = { passed: 'pass', mutated: 'pass', failed: 'fail', skipped: 'skip', excluded: 'none', error: 'error' };

describe.each(CASE_FILES)('%s', (file) => {
  it.each(casesIn(file))('$name', ({ policy, exceptions, resource, results, after }) => {
    const before = structuredClone(resource);
    const verdicts = admit([policy, ...exceptions], resource, { mode: 'kyverno-cli' });
    const responses = verdicts.map(({ rule, outcome, excepted }) => ({
      rule,
      result: excepted ? 'skip' : STATUS[outcome],
    }));
    expect(resultsByRule(policy, responses)).toEqual(results);
    expect(verdicts.findLast(({ mutation }) => mutation)?.mutation.after.spec).toEqual(after);
    expect(resource).toEqual(before);
  });
});
