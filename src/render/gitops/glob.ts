import { compileRegex, RegexSyntaxError } from '../../lang/regex.js';

export interface GlobSyntax {
  /** Whether `*` and `?` also match a slash. */
  readonly crossesFolders?: boolean;
  /** Whether `{a,b}` is a choice. */
  readonly braces?: boolean;
}

const TOKEN = /\*\*\/|\*+|\\.|\[[!^]?[^\]]{1,100}\]|./gsu;

/** Globs come from the repository, so they are matched in linear time. A malformed one matches nothing. */
export function compileGlob(glob: string, syntax: GlobSyntax = {}): (text: string) => boolean {
  const one = syntax.crossesFolders ? '.' : '[^/]';
  let depth = 0;
  const pattern = glob.replace(TOKEN, (token) => {
    if (token === '**/') return syntax.crossesFolders ? '.*/' : '(?:.*/)?';
    if (token.startsWith('*')) return token === '*' ? `${one}*` : '.*';
    if (token === '?') return one;
    if (token.length > 2 && token.startsWith('[')) return token.replace(/^\[!/, '[^');
    if (syntax.braces && token === '{') {
      depth++;
      return '(?:';
    }
    if (depth > 0 && token === '}') {
      depth--;
      return ')';
    }
    if (depth > 0 && token === ',') return '|';
    return token.replace(/^\\(?=.)/s, '').replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
  });
  try {
    const regex = compileRegex(`(?s)${pattern}`);
    return (text) => regex.matcher(text).matches();
  } catch (error) {
    if (error instanceof RegexSyntaxError) return () => false;
    throw error;
  }
}

/** The folder that holds all that a glob can match. */
export function fixedFolderOf(glob: string): string {
  const fixed = glob.slice(0, Math.max(0, glob.search(/[*?[{\\]|$/)));
  return fixed.slice(0, Math.max(0, fixed.lastIndexOf('/'))) || '.';
}
