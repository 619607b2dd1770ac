import { expect, it } from 'vitest';
import { BUILTIN_POLICIES, builtinPolicy } from '../../src/policy/builtin.js';
import { lintClassic } from '../../src/policy/lint/classic.js';

it.each(BUILTIN_POLICIES)('%s is a sound policy that enforces its level', (name) => {
  const policy = builtinPolicy(name);
  expect(lintClassic(policy)).toEqual([]);
  expect(policy.origin.file).toBe(name);
  expect(policy.value.spec.rules[0].validate).toMatchObject({
    failureAction: 'Enforce',
    podSecurity: { level: name.split('-').at(-1) },
  });
});

it('has no policy under another name', () => expect(builtinPolicy('builtin:constructor')).toBeUndefined());
