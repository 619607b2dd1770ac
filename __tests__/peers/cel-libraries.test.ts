import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CONFIG_MAP, FAILS, LIBRARY_CASES, shown } from '../lang/cel/library-cases.js';
import { temporaryFolder } from '../support/repository.js';

/** Looking up a key that is not there puts the key, and so the result, in Kyverno's message. */
function policyShowing(expression, index) {
  return JSON.stringify({
    apiVersion: 'policies.kyverno.io/v1',
    kind: 'ValidatingPolicy',
    metadata: { name: `case-${index}` },
    spec: {
      matchConstraints: {
        resourceRules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['configmaps'] }],
      },
      validations: [{ expression: `{'': true}['=' + ${shown(expression)}]` }],
    },
  });
}

it('expects of each CEL library case what Kyverno gives', () => {
  const cases = Object.values(LIBRARY_CASES).flat();
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'policies.yaml'), cases.map(([text], index) => policyShowing(text, index)).join('\n---\n'));
  writeFileSync(join(cwd, 'resource.yaml'), JSON.stringify(CONFIG_MAP));
  const args = ['apply', 'policies.yaml', '--resource', 'resource.yaml', '--policy-report', '--output-format', 'json'];
  const { stdout, stderr } = spawnSync('kyverno', args, { cwd, encoding: 'utf8' });
  expect(stdout, stderr).toMatch(/^\{/m);
  const { results } = JSON.parse(stdout.split('\n').find((line) => line.startsWith('{')));
  const answers = cases.map(([text], index) => {
    const { message } = results.find(({ policy }) => policy === `case-${index}`);
    return [text, /no such key: =(.*)/s.exec(message)?.[1] ?? FAILS];
  });
  expect(answers).toEqual(cases);
});
