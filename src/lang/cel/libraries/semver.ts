import { compareSemver, parseSemver, parseSemverLoosely, type Semver } from '../../semver.js';
import { BOOL, func, method, type Overload, type Parameter, STRING } from '../overload.js';
import { intOf, Opaque, type Value } from '../values.js';
import { comparisons, parsers, required } from './parsed-types.js';

class SemverValue extends Opaque {
  readonly typeName = 'kubernetes.Semver';
  constructor(readonly version: Semver) {
    super();
  }
  override equals(other: Value): boolean {
    return other instanceof SemverValue && compareSemver(this.version, other.version) === 0;
  }
}

const SEMVER: Parameter<Semver> = (value) => (value instanceof SemverValue ? value.version : undefined);

function parse(text: string, normalizes = false): SemverValue | undefined {
  const version = normalizes ? parseSemverLoosely(text) : parseSemver(text);
  return version && new SemverValue(version);
}

export function semvers(): Overload[] {
  const what = 'a semantic version, such as 1.2.3';
  return [
    ...parsers('semver', 'isSemver', what, parse),
    func('semver', [STRING, BOOL], (text, normalizes) => required(parse(text, normalizes), what)),
    func('isSemver', [STRING, BOOL], (text, normalizes) => parse(text, normalizes) !== undefined),
    ...comparisons(SEMVER, compareSemver),
    ...(['major', 'minor', 'patch'] as const).map((part) => method(part, [SEMVER], (version) => intOf(version[part]))),
  ];
}
