// C0 and C1 controls other than tab and line feed, line separators, and the marks that reorder text.
const INVISIBLE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const UNSAFE_IN_JSON = /(?<=##)\[|[\u007f-\u009f\u2028\u2029\ufffe\uffff]/g;
const MAYBE_UNSAFE_IN_JSON = /[#\u007f-\uffff]/;

/** Without the characters that steer a terminal or hide text. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, '');
}

export function oneLine(text: string): string {
  return visible(text.replace(/\s+/g, ' ')).trim();
}

/** At most `length` UTF-16 units, never cut inside a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** JSON that can go to a workflow's log: `##[` is escaped, which leaves the value unchanged. It is also YAML. */
export function safeJson(value: unknown): string {
  const text = JSON.stringify(value);
  if (!MAYBE_UNSAFE_IN_JSON.test(text)) return text;
  return text.replace(UNSAFE_IN_JSON, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** For an attribute or an element. The result is one line, so it cannot start a workflow command. */
export function escapeXml(text: string): string {
  return visible(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"'\n\t]|(?<=##)\[/g, (found) => `&#${found.charCodeAt(0)};`);
}

/** Percent-encodes each part of a path, with the characters that would end a Markdown link. */
export function encodePath(path: string): string {
  const encode = (part: string) =>
    encodeURIComponent(part.replace(/\p{Cs}/gu, '\ufffd')).replace(
      /[!'()*]/g,
      (found) => `%${found.charCodeAt(0).toString(16).toUpperCase()}`,
    );
  return path.split('/').map(encode).join('/');
}
