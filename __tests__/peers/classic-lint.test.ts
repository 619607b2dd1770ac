import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { POLICIES } from '../policy/lint/classic-mistakes.js';
import { temporaryFolder } from '../support/repository.js';

it('refuses the policies that are recorded as refused, and no others', () => {
  const files = Object.fromEntries(POLICIES.map(({ name, text }) => [`${name}.yaml`, text]));
  // The verdicts do not matter, but the command needs a resource.
  const cwd = temporaryFolder({ ...files, 'resource.yaml': 'apiVersion: v1\nkind: Endpoints\nmetadata: {name: x}' });
  const args = ['apply', ...Object.keys(files), '--resource', 'resource.yaml', '-v', '3'];
  const { stdout, stderr } = spawnSync('kyverno', args, { cwd, encoding: 'utf8', maxBuffer: 1e8 });
  const unreadable =
    (stdout + stderr).match(/(?<=failed to load file |failed to validate resource \(\S+ \\?")line-\d+/g) ?? [];
  const refused = new Set([...unreadable, ...(stdout.match(/(?<=^\d+\. )line-\d+$/gm) ?? [])]);
  const differing = POLICIES.filter(({ name, verdict }) => refused.has(name) !== (verdict === 'refused'));
  expect(differing.map(({ line }) => line)).toEqual([]);
});
