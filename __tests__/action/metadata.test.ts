import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readInputs } from '../../src/action/inputs.js';
import { PROJECT } from '../support/bundle.js';
import { METADATA } from '../support/github/runner.js';

afterEach(() => vi.unstubAllEnvs());

const setInput = (name: string, value: string) => vi.stubEnv(`INPUT_${name.toUpperCase()}`, value);

function documented(heading: string) {
  const [, after] = readFileSync(join(PROJECT, 'docs/action.md'), 'utf8').split(`\n## ${heading}\n`);
  const rows = after.split('\n## ')[0].matchAll(/^\| `([\w-]+)` +\|(.*?)\|/gm);
  return Array.from(rows, ([, name, second]) => [name, second.replaceAll('`', '').trim()]);
}

test('the manual lists the inputs, defaults and outputs of action.yml', () => {
  expect(documented('Inputs')).toEqual(
    Object.entries(METADATA.inputs).map(([name, input]) => [name, input.default ?? '']),
  );
  expect(documented('Outputs').map(([name]) => name)).toEqual(Object.keys(METADATA.outputs));
});

test('an empty input means the default of action.yml', () => {
  const empty = readInputs(PROJECT);
  for (const [name, input] of Object.entries(METADATA.inputs))
    if (input.default && name !== 'github-token') setInput(name, input.default);
  expect(readInputs(PROJECT)).toEqual(empty);
});

test.each(Object.keys(METADATA.inputs))('the input %s is read', (name) => {
  const others = {
    true: 'false',
    false: 'true',
    head: 'base',
    new: 'all',
    90: '1',
    LoadRestrictionsRootOnly: 'LoadRestrictionsNone',
  };
  const before = readInputs(PROJECT);
  setInput(name, others[METADATA.inputs[name].default] ?? 'src');
  expect(readInputs(PROJECT)).not.toEqual(before);
});
