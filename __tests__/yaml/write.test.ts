import { expect, test } from 'vitest';
import { parse } from 'yaml';
import type { Json } from '../../src/model/json.js';
import { nodeOf } from '../../src/model/node.js';
import { parseYaml } from '../../src/yaml/read.js';
import { writeYaml } from '../../src/yaml/write.js';
import { type Random, seeded } from '../support/random.js';

// The exact bytes are in render/kustomize/cases/yaml.txt, with kustomize's output.

const ORIGIN = { file: 'test.yaml', line: 1 };
const PIECES = [
  ...' \n\t\r:#-?"\'\\{}[],&*!|>%@`~=é日😀\0\u0085\u00a0',
  '  ',
  ': ',
  '---',
  '...',
  'yes',
  'null',
  '1',
  '0x',
  '.5',
  'e3',
  '2001-01-01',
  'word ',
  'long '.repeat(12),
];

function randomText(random: Random) {
  return Array.from({ length: random.below(7) }, () => random.pick(PIECES)).join('');
}

function randomValue(random: Random, depth: number): Json {
  const several = <T>(make: () => T) => Array.from({ length: random.below(4) }, make);
  if (depth > 0 && random.chance(0.3)) return several(() => randomValue(random, depth - 1));
  if (depth > 0 && random.chance(0.5))
    return Object.fromEntries(several(() => [randomText(random), randomValue(random, depth - 1)]));
  return random.chance(0.8) ? randomText(random) : random.pick([null, true, 0, -7, 1.5, 1e-7, 1234567.5, 1e21]);
}

test('output reads back equal, in both dialects and with the yaml package', () => {
  for (let seed = 0; seed < 3000; seed++) {
    const value = { value: randomValue(seeded(seed), 3) };
    const text = writeYaml(nodeOf(value, ORIGIN));
    for (const dialect of ['kustomize', 'kubectl'] as const)
      expect(parseYaml(text, ORIGIN, dialect).documents[0].value, text).toEqual(value);
    expect(parse(text), text).toEqual(value);
  }
});

test.each([
  [{}, '{}\n'],
  ['text', 'text\n'],
  [[[1], { a: [] }], '- - 1\n- a: []\n'],
])('writes %j as a whole document', (value, text) => {
  expect(writeYaml(nodeOf(value, ORIGIN))).toBe(text);
});
