import { expect, test } from 'vitest';
import { LineMap } from '../../src/git/line-map.js';
import { Repository } from '../../src/git/repository.js';
import { createRepository } from '../support/repository.js';

const lines = (text: string) => `${[...text].join('\n')}\n`;

function mapOf(before, after) {
  const repository = createRepository(before);
  const from = repository.git('rev-parse', 'HEAD');
  return new LineMap(Repository.find(repository.dir), from, repository.commit('change', after));
}

test('follows lines past insertions, removals and edits', () => {
  const map = mapOf({ a: lines('abcdef') }, { a: lines('XYabdZf') });
  expect([1, 2, 3, 4, 5, 6].map((line) => map.line({ file: 'a', line })?.line)).toEqual([
    3,
    4,
    undefined,
    5,
    undefined,
    7,
  ]);
  expect(map.line({ file: 'other', line: 9 })).toEqual({ file: 'other', line: 9 });
});

test('pairs each patch with its file, whatever the name or the kind of change', () => {
  const odd = 'e "é"\tdiff --git.yaml';
  const map = mapOf(
    { a: 'gone\n', b: 'plain\n', c: lines('abcdefgh'), d: Buffer.from([0, 1]), [odd]: lines('12') },
    {
      a: null,
      aa: 'new\n',
      b: { symlink: 'aa' },
      c: null,
      cc: lines('Xabcdefgh'),
      d: Buffer.from([0, 2]),
      [odd]: lines('0012'),
    },
  );
  expect(['a', 'b', 'c', 'd', odd].map((file) => map.line({ file, line: 1 }))).toEqual([
    undefined,
    undefined,
    { file: 'cc', line: 2 },
    undefined,
    { file: odd, line: 3 },
  ]);
});

test('finds the nearest change', () => {
  const map = mapOf({ a: lines('abcdefghij') }, { a: lines('aXcdefghYij') });
  expect([1, 4, 7, 10].map((line) => map.nearestChange({ file: 'a', line })?.line)).toEqual([2, 2, 8, 8]);
  expect(map.nearestChange({ file: 'b', line: 1 })).toBeUndefined();
});
