/** One `{{ }}` in a string. */
export interface Variable {
  /** Offsets of the braces; `end` is exclusive. */
  readonly start: number;
  readonly end: number;
  /** The JMESPath between the braces, trimmed. */
  readonly expression: string;
  /** Written `{{- ... }}`: variables in its value are left alone. */
  readonly shallow: boolean;
}

// One level of single braces may stand inside, for JMESPath's hashes and JSON literals.
const VARIABLE = /(?<!\\)\{\{((?:\{[^{}]*\}|[^{}])*)\}\}/g;
const ESCAPED = /\\(\{\{(?:\{[^{}]*\}|[^{}])*\}\})/g;

/** The innermost variables, in order. An outer one shows only once those inside it are replaced. */
export function scanVariables(text: string): Variable[] {
  if (!text.includes('{{')) return [];
  return Array.from(text.matchAll(VARIABLE), (match) => {
    const inner = (match[1] ?? '').trim();
    const shallow = inner.startsWith('-');
    const expression = shallow ? inner.slice(1).trim() : inner;
    return { start: match.index, end: match.index + match[0].length, expression, shallow };
  });
}

/** Turns `\{{ x }}` into `{{ x }}`. */
export function unescapeVariables(text: string): string {
  return text.includes('\\{{') ? text.replace(ESCAPED, '$1') : text;
}
