import type { Overload } from '../../../lang/cel/index.js';

/** Newer releases of Kyverno also take `resource.get` for `resource.Get`, and so on. */
export function inBothSpellings(overloads: readonly Overload[]): Overload[] {
  return overloads.flatMap((overload) => [
    overload,
    { ...overload, name: overload.name.charAt(0).toLowerCase() + overload.name.slice(1) },
  ]);
}
