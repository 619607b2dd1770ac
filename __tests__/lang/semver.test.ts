import { expect, it } from 'vitest';
import { compareSemver, parseSemver, parseSemverLoosely } from '../../src/lang/semver.js';

it('orders versions by precedence', () => {
  const ordered = ['1.0.0-2', '1.0.0-10', '1.0.0-a', '1.0.0-a.1', '1.0.0-a.b', '1.0.0', '1.9.0', '1.10.0'].map(
    parseSemver,
  );
  for (const [i, a] of ordered.entries()) {
    expect(ordered.map((b) => compareSemver(a, b))).toEqual(ordered.map((_, j) => Math.sign(i - j)));
  }
  expect(compareSemver(parseSemver('1.0.0+a'), parseSemver('1.0.0+b'))).toBe(0);
});

it.each(['', 'v1.2.3', '1.2', '01.2.3', '1.2.3-01', '1.2.3-a..b', '1.2.3+'])('refuses "%s"', (text) => {
  expect(parseSemver(text)).toBeUndefined();
});

it.each([
  ['v1', '1.0.0'],
  ['1.02', '1.2.0'],
  ['v01.2.3-rc.1+7', '1.2.3-rc.1+7'],
])('loosely reads %s as %s', (text, full) => {
  expect(parseSemverLoosely(text)).toEqual(parseSemver(full) ?? 'a version');
});
