import { readFileSync } from 'node:fs';

export const DATA = {
  a: { b: 1 },
  nul: null,
  s: 'str',
  l: [{ x: 1 }, { y: 2 }],
  t: true,
  n: [3, 1, 2],
  w: ['b', 'a', 'c'],
  e: [],
  o: {},
  m: { z: 1, k: 2, c: 3 },
  p: [
    { n: 'b', v: 2 },
    { n: 'a', v: 3 },
    { n: 'c', v: 2 },
  ],
};

export const FAILURES = ['UNKNOWN KEY', 'SYNTAX ERROR', 'ERROR'];

/** Expressions, each with what `kyverno jp query` gives for it on `DATA`: JSON, or one of the failures. */
export const ANSWERS = readFileSync(new URL('answers.txt', import.meta.url), 'utf8')
  .trimEnd()
  .split(/\r?\n/)
  .map((line) => line.split('  =>  '));
