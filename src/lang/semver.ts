/** A semantic version. Numeric pre-release identifiers are numbers. */
export interface Semver {
  readonly major: bigint;
  readonly minor: bigint;
  readonly patch: bigint;
  readonly prerelease: readonly (bigint | string)[];
  readonly build: readonly string[];
}

const SYNTAX = /^(\d{1,20})\.(\d{1,20})\.(\d{1,20})(?:-([\dA-Za-z.-]+))?(?:\+([\dA-Za-z.-]+))?$/;

/** Strict: no `v`, all three numbers, no leading zeros. */
export function parseSemver(text: string): Semver | undefined {
  const match = SYNTAX.exec(text);
  if (!match) return undefined;
  const [, major = '', minor = '', patch = '', prereleaseText, buildText] = match;
  const prerelease = prereleaseText?.split('.') ?? [];
  const build = buildText?.split('.') ?? [];
  if ([major, minor, patch, ...prerelease].some((part) => /^(?:0\d+)?$/.test(part)) || build.includes('')) return;
  return {
    major: BigInt(major),
    minor: BigInt(minor),
    patch: BigInt(patch),
    prerelease: prerelease.map((part) => (/^\d+$/.test(part) ? BigInt(part) : part)),
    build,
  };
}

/** Also takes a leading `v`, leading zeros, and a version that stops after one or two numbers. */
export function parseSemverLoosely(text: string): Semver | undefined {
  const [, major, minor = '0', patch, rest = ''] = /^v?(\d+)(?:\.(\d+)(?:\.(\d+)([+-].*)?)?)?$/.exec(text) ?? [];
  if (major === undefined) return undefined;
  return parseSemver([major, minor, patch ?? '0'].map((part) => part.replace(/^0+(?=\d)/, '')).join('.') + rest);
}

/** By precedence: build metadata does not count. */
export function compareSemver(a: Semver, b: Semver): -1 | 0 | 1 {
  const byNumbers = order(a.major, b.major) || order(a.minor, b.minor) || order(a.patch, b.patch);
  if (byNumbers !== 0) return byNumbers;
  if (a.prerelease.length === 0 || b.prerelease.length === 0) return order(b.prerelease.length, a.prerelease.length);
  for (const [index, left] of a.prerelease.entries()) {
    const right = b.prerelease[index];
    if (right === undefined) return 1;
    if (typeof left !== typeof right) return typeof left === 'bigint' ? -1 : 1;
    if (left !== right) return order(left, right);
  }
  return order(a.prerelease.length, b.prerelease.length);
}

function order<T extends bigint | number | string>(a: T, b: T): -1 | 0 | 1 {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export type SemverRange = (version: Semver) => boolean;

/** For each operator, the outcomes of `compareSemver` that satisfy it. */
const OPERATORS = new Map<string, readonly number[]>([
  ['', [0]],
  ['=', [0]],
  ['==', [0]],
  ['!', [-1, 1]],
  ['!=', [-1, 1]],
  ['<', [-1]],
  ['<=', [-1, 0]],
  ['>', [1]],
  ['>=', [0, 1]],
]);

/** Reads ranges such as `>=1.2.0 <2.0.0 || 3.1.x`, where a space means "and". Undefined when malformed. */
export function parseSemverRange(text: string): SemverRange | undefined {
  const alternatives: SemverRange[][] = [[]];
  for (const word of text.replace(/([<>=]) +/g, '$1').split(' ')) {
    if (word === '||') alternatives.push([]);
    else if (word.length > 1) {
      const bound = parseBound(word);
      if (!bound) return undefined;
      alternatives.at(-1)?.push(bound);
    }
  }
  if (alternatives.some((bounds) => bounds.length === 0)) return undefined;
  return (version) => alternatives.some((bounds) => bounds.every((holds) => holds(version)));
}

function parseBound(word: string): SemverRange | undefined {
  const start = Math.max(word.search(/\d/), 0);
  const accepted = OPERATORS.get(word.slice(0, start));
  const position = word.includes('x') ? positionInSeries(word.slice(start)) : positionAgainst(word.slice(start));
  if (!accepted || !position) return undefined;
  // Kyverno reads `!=1.x` as "below the series and above it", which nothing is.
  if (word.includes('x') && word.startsWith('!')) return () => false;
  return (version) => accepted.includes(position(version));
}

function positionAgainst(text: string): ((version: Semver) => number) | undefined {
  const bound = parseSemver(text);
  return bound && ((version) => compareSemver(version, bound));
}

/** Whether a version lies below, within or above a series such as `1.2.x`. Kyverno reads `1.x.x` as `1.0.x`. */
function positionInSeries(text: string): ((version: Semver) => number) | undefined {
  const [, major, minor] = /^(\d+)(?:\.(\d+|x))?\.x$/.exec(text) ?? [];
  const first = parseSemver(`${major}.${minor === undefined || minor === 'x' ? 0 : minor}.0`);
  if (!first) return undefined;
  const next = minor === undefined ? { ...first, major: first.major + 1n } : { ...first, minor: first.minor + 1n };
  return (version) => (compareSemver(version, first) < 0 ? -1 : Number(compareSemver(version, next) >= 0));
}
