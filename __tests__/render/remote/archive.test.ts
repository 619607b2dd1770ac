import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { unpack } from '../../../src/render/remote/archive.js';
import { createRepository } from '../../support/repository.js';

const LONG = `${'folder/'.repeat(20)}${'n'.repeat(120)}.yaml`;
const { dir } = createRepository({
  'a.yaml': 'a',
  [`${'deep/'.repeat(22)}b`]: 'b',
  [LONG]: 'long',
  link: { symlink: 'a.yaml' },
});
const archive = (...args) => execFileSync('git', ['archive', '--format=tar.gz', ...args, 'HEAD'], { cwd: dir });

test('reads files, long names and symlinks', () => {
  expect(Object.fromEntries(unpack(archive(), 1e6))).toEqual({
    'a.yaml': Buffer.from('a'),
    [`${'deep/'.repeat(22)}b`]: Buffer.from('b'),
    [LONG]: Buffer.from('long'),
    link: { symlink: 'a.yaml' },
  });
});

test.each(['../', '/', 'a/../../'])('drops entries below %s', (prefix) => {
  expect(unpack(archive(`--prefix=${prefix}`), 1e6).size).toBe(0);
});

test('refuses what is too large or damaged', () => {
  expect(() => unpack(archive(), 100)).toThrow('larger than');
  expect(() => unpack(Buffer.from('<html>'), 1e6)).toThrow('not a valid');
  expect(() => unpack(gzipSync('x'.repeat(2000)), 1e6)).toThrow('not a valid');
});
