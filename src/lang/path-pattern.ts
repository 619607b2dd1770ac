import { ancestryOf, isWithin } from '../model/repo-path.js';
import { compileRegex } from './regex.js';

const TOKEN = /\*\*\/|\/\*\*$|\*+|\?|\[!?[^\]/]+\]|[{},]|[^*?[{},/]+|[[/]/g;

export function isGlob(text: string): boolean {
  return /[*?[{]/.test(text);
}

/**
 * A folder, a file or a glob with `*`, `**`, `?`, `[a-z]` and `{a,b}`. It comes from a repository, so it is matched
 * in linear time by RE2; glob libraries translate to backtracking expressions.
 */
export class PathPattern {
  private readonly expression: string | undefined;

  /** Throws a `RegexSyntaxError` for a malformed glob. */
  constructor(readonly text: string) {
    this.expression = isGlob(text) ? translate(text) : undefined;
    if (this.expression !== undefined) compileRegex(this.expression);
  }

  matches(path: string): boolean {
    return path === this.text || (this.expression !== undefined && compileRegex(this.expression).matches(path));
  }

  /** Whether it matches the path or a folder above it. */
  covers(path: string): boolean {
    if (this.expression === undefined) return isWithin(path, this.text);
    return [...ancestryOf(path)].some((ancestor) => ancestor !== '.' && this.matches(ancestor));
  }

  /** Whether it spells out the last part of the path, and so means that very folder, not whatever lies there. */
  namesOutright(path: string): boolean {
    return !/[*?]/.test(this.text.slice(this.text.lastIndexOf('/') + 1)) && this.matches(path);
  }
}

function translate(glob: string): string {
  let openBraces = 0;
  return glob.replace(TOKEN, (token) => {
    if (token === '**/') return '(?:[^/]+/)*';
    if (token === '/**') return '(?:/.*)?';
    if (token.startsWith('*')) return '[^/]*';
    if (token === '?') return '[^/]';
    if (token.length > 2 && token.startsWith('[')) return token.replace('[!', '[^').replaceAll('\\', '\\\\');
    if (token === '{' && ++openBraces > 0) return '(?:';
    if (token === ',' && openBraces > 0) return '|';
    if (token === '}' && openBraces > 0 && openBraces-- > 0) return ')';
    return token.replace(/[\\^$.+()|[\]{}]/g, '\\$&');
  });
}
