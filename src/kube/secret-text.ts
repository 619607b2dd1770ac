import { type JsonObject, objectAt } from '../model/json.js';

export const REDACTED = '(redacted)';

/** Shorter values, such as `1` or `on`, occur by chance in any text, and are hidden only where a Secret was read. */
const SHORTEST_ANYWHERE = 4;
/** From this length on, a value is hidden even inside a longer word. */
const SHORTEST_INSIDE_WORDS = 8;
const WORD = /[\p{L}\p{N}+=_%]+/gu;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

export function isSecret(object: JsonObject): boolean {
  return object.kind === 'Secret' && object.apiVersion === 'v1';
}

/** Knows the values of Secrets, plain and encoded, and takes them out of text. */
export class SecretText {
  private readonly values = new Set<string>();
  private readonly byStart = new Map<string, string[]>();
  private fragments: Set<string> | undefined = undefined;

  get isEmpty(): boolean {
    return this.values.size === 0;
  }

  /** A short value that `publicText` holds anyway, such as `prod`, is no secret there, and hiding it would garble messages. */
  constructor(private readonly publicText: () => string) {}

  learn(secret: JsonObject): void {
    for (const encoded of Object.values(objectAt(secret, 'data') ?? {})) {
      const text = String(encoded ?? '');
      this.learnValue(text);
      const plain = Buffer.from(text, 'base64').toString();
      if (!plain.includes('\uFFFD')) this.learnValue(plain);
    }
    for (const plain of Object.values(objectAt(secret, 'stringData') ?? {})) this.learnValue(String(plain ?? ''));
  }

  /** Hides whole values. */
  hide(text: string): string {
    let hidden = '';
    let start = 0;
    for (let at = 0; at + SHORTEST_ANYWHERE <= text.length; at++) {
      const found = this.byStart
        .get(text.slice(at, at + SHORTEST_ANYWHERE))
        ?.find((value) => standsAt(text, value, at));
      if (found === undefined) continue;
      hidden += text.slice(start, at) + REDACTED;
      start = at + found.length;
      at = start - 1;
    }
    return hidden + text.slice(start);
  }

  /**
   * For text that a policy made from a Secret, and may have cut or recased: also hides every word that shares a
   * stretch with a value, unless it is one of `ownWords`.
   */
  hideDerived(text: string, ownWords: string): string {
    this.fragments ??= new Set([...this.values].flatMap((value) => stretchesOf(value.toLowerCase())));
    const { fragments } = this;
    const isDerived = (word: string) =>
      this.values.has(word) ||
      (!ownWords.includes(word) && stretchesOf(word.toLowerCase()).some((stretch) => fragments.has(stretch)));
    const parts = this.values.has(text) ? ['', ''] : this.hide(text).split(REDACTED);
    return parts.map((part) => part.replace(WORD, (word) => (isDerived(word) ? REDACTED : word))).join(REDACTED);
  }

  private learnValue(value: string): void {
    // A value is often a whole file, whose lines and settings travel on their own.
    const lines = value.includes('\n') ? value.split('\n') : [];
    const parts = lines.flatMap((line) => [
      line.trim(),
      line
        .slice(line.search(/[:=]/) + 1)
        .trim()
        .replace(/^["']|["']$/g, ''),
    ]);
    const forms = [value, value.trim(), Buffer.from(value).toString('base64'), JSON.stringify(value).slice(1, -1)];
    for (const form of [...forms, ...parts.filter((part) => part.length >= SHORTEST_INSIDE_WORDS)]) {
      if (form === '' || this.values.has(form)) continue;
      this.values.add(form);
      if (form.length < SHORTEST_ANYWHERE || form === 'true' || form === 'false') continue;
      if (form.length < SHORTEST_INSIDE_WORDS && this.publicText().includes(form)) continue;
      const start = form.slice(0, SHORTEST_ANYWHERE);
      const namesakes = this.byStart.get(start) ?? [];
      const shorter = namesakes.findIndex((other) => other.length < form.length);
      namesakes.splice(shorter < 0 ? namesakes.length : shorter, 0, form);
      this.byStart.set(start, namesakes);
    }
  }
}

function standsAt(text: string, value: string, at: number): boolean {
  if (!text.startsWith(value, at)) return false;
  return (
    value.length >= SHORTEST_INSIDE_WORDS || !WORD_CHARACTER.test(text.charAt(at - 1) + text.charAt(at + value.length))
  );
}

function stretchesOf(text: string): string[] {
  return Array.from({ length: Math.max(text.length - SHORTEST_ANYWHERE + 1, 0) }, (_, at) =>
    text.slice(at, at + SHORTEST_ANYWHERE),
  );
}
