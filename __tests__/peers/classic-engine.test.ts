import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { CASE_FILES, casesIn, resultsByRule } from '../policy/classic/recorded-cases.js';
import { temporaryFolder } from '../support/repository.js';

function kyvernoApply(cases) {
  const stream = (documents) => documents.map((document) => `---\n${JSON.stringify(document)}\n`).join('');
  const exceptions = cases.flatMap((each) => each.exceptions);
  const cwd = temporaryFolder({
    'policies.yaml': stream(cases.map(({ policy }) => policy)),
    'resources.yaml': stream(cases.map(({ resource }) => resource)),
    'exceptions.yaml': stream(exceptions),
  });
  const args = [
    'apply',
    'policies.yaml',
    '-r',
    'resources.yaml',
    '-p',
    '--output-format',
    'json',
    '--continue-on-fail',
  ];
  if (exceptions.length > 0) args.push('-e', 'exceptions.yaml');
  return spawnSync('kyverno', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout;
}

it.each(CASE_FILES)('kyverno apply judges the cases of %s as recorded', (file) => {
  const cases = casesIn(file);
  const output = kyvernoApply(cases);
  expect(output).not.toContain('Policies Skipped');
  const { results } = JSON.parse(output.slice(output.indexOf('{"kind":"ClusterReport"')).split('\n')[0]);
  for (const { name, policy, results: recorded, after } of cases) {
    const id = policy.metadata.name;
    const responses = results.filter((result) => result.policy === id);
    expect.soft(resultsByRule(policy, responses), name).toEqual(recorded);
    const printed = new RegExp(`policy ${id} applied to ${id}/.*:\\n([^]*?)\\n---`).exec(output);
    if (after) expect.soft(parse(printed[1]).spec, name).toEqual(after);
  }
});
