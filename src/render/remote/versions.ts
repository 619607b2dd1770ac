import maxSatisfying from 'semver/ranges/max-satisfying.js';

export function isExactVersion(version: string): boolean {
  return /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/.test(version);
}

/** The version that Helm and Flux pick: the one named, or else the highest within the range. */
export function pickVersion(versions: readonly string[], wanted: string): string | undefined {
  if (versions.includes(wanted)) return wanted;
  // Their ranges differ from npm's in allowing commas and `!=`.
  const exclusion = /!= ?v?([\w.+-]+)/g;
  const excluded = new Set([...wanted.matchAll(exclusion)].map(([, version]) => version));
  const candidates = versions.filter((version) => !excluded.has(version.replace(/^v/, '')));
  const range = wanted.replace(exclusion, '').replaceAll(',', ' ');
  return maxSatisfying(candidates, range, { includePrerelease: /\d-\w/.test(range) }) ?? undefined;
}
