import type { RE2JS } from 're2js';
import { latePackage } from '../model/late-package.js';

const re2 = latePackage<typeof import('re2js')>('#re2js');

export type Regex = RE2JS;

export class RegexSyntaxError extends Error {}

/** Patterns can be built from resource data, so the cache must not grow without end. */
const CACHE_SIZE = 2000;
const compiled = new Map<string, RE2JS>();

/** Compiles a pattern in Go's syntax. Matching takes linear time, so any pattern from a repository is safe. */
export function compileRegex(pattern: string): Regex {
  let regex = compiled.get(pattern);
  if (regex) return regex;
  const engine = re2().RE2JS;
  try {
    regex = engine.compile(pattern);
  } catch (error) {
    throw new RegexSyntaxError(error instanceof Error ? error.message : String(error));
  }
  if (compiled.size >= CACHE_SIZE) compiled.clear();
  compiled.set(pattern, regex);
  return regex;
}
