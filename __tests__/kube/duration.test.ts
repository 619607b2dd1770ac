import { expect, it } from 'vitest';
import { formatDuration, parseDuration } from '../../src/kube/duration.js';
import { seeded } from '../support/random.js';

it.each([
  ['0', '0s'],
  ['90m', '1h30m0s'],
  ['-1.5h', '-1h30m0s'],
  ['.5s', '500ms'],
  ['1500ns', '1.5µs'],
  ['1s1m', '1m1s'],
])('writes %s as %s', (text, canonical) => expect(formatDuration(parseDuration(text))).toBe(canonical));

it.each(['', '-', '1', '1d', 'h', '.s', '1h30', '1h ', '2562048h'])('refuses "%s"', (text) => {
  expect(parseDuration(text)).toBeUndefined();
});

it('keeps its value through its text', () => {
  const { below } = seeded(1);
  for (let round = 0; round < 2000; round++) {
    const nanos = BigInt(below(2_000_000) - 1_000_000) * 10n ** BigInt(below(13));
    expect(parseDuration(formatDuration(nanos))).toBe(nanos);
  }
});
