import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { CASES } from '../policy/testing/cases.js';
import { temporaryFolder } from '../support/repository.js';

// The unit tests hold preadmit to the same cases. The one that needs a registry is left out, so nothing connects.
const cases = Object.entries(CASES).filter(([, { files }]) => !files['policy.yaml'].includes('verifyImages'));

it.each(cases)('kyverno test judges %s as recorded', (_, { files, passes, cli }) => {
  const { status, stdout, stderr } = spawnSync('kyverno', ['test', temporaryFolder(files)], { encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(passes === (cli === 'differs') ? 1 : 0);
});
