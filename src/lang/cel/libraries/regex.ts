import { compileRegex, RegexSyntaxError } from '../../regex.js';
import { CelError } from '../errors.js';
import { func, INT, method, type Overload, STRING } from '../overload.js';
import { charge } from '../runtime/budget.js';

function matcherOf(text: string, pattern: string) {
  // Matching takes time in proportion to both lengths; Kubernetes prices it about the same.
  charge((text.length + 1) * (1 + pattern.length / 40) + pattern.length);
  try {
    return compileRegex(pattern).matcher(text);
  } catch (error) {
    throw error instanceof RegexSyntaxError ? new CelError(error.message) : error;
  }
}

function matches(text: string, pattern: string): boolean {
  return matcherOf(text, pattern).find();
}

function findAll(text: string, pattern: string, limit = -1): string[] {
  const matcher = matcherOf(text, pattern);
  const found: string[] = [];
  let previousEnd = -1;
  while (found.length !== limit && matcher.find()) {
    // A search may read on to the end of the text before it settles on a short match.
    charge(10 + (text.length - previousEnd) / 8);
    // Go ignores an empty match that touches the one before it.
    if (matcher.end() !== previousEnd) found.push(text.slice(matcher.start(), matcher.end()));
    previousEnd = matcher.end();
  }
  return found;
}

export function regexes(): Overload[] {
  return [
    func('matches', [STRING, STRING], matches),
    method('matches', [STRING, STRING], matches),
    method('find', [STRING, STRING], (text, pattern) => findAll(text, pattern, 1)[0] ?? ''),
    method('findAll', [STRING, STRING], findAll),
    method('findAll', [STRING, STRING, INT], findAll),
  ];
}
