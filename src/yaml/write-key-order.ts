const LETTER = /\p{L}/u;

function isLetter(text: string, at: number): boolean {
  return LETTER.test(String.fromCodePoint(text.codePointAt(at) ?? 0));
}

function isDigit(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code >= 48 && code <= 57;
}

function digitsFrom(text: string, start: number): string {
  let end = start;
  while (isDigit(text, end)) end++;
  return text.slice(start, end);
}

/** The natural order of Go's YAML library: other characters before letters, and runs of digits by their number. */
export function compareKeys(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (at === a.length || at === b.length) return a.length - b.length;
  const byCode = (a.codePointAt(at) ?? 0) - (b.codePointAt(at) ?? 0);
  const [aIsLetter, bIsLetter] = [isLetter(a, at), isLetter(b, at)];
  if (aIsLetter || bIsLetter) return Number(aIsLetter) - Number(bIsLetter) || byCode;
  // Zeros count when the number has already begun.
  let start = at;
  while (isDigit(a, start - 1)) start--;
  const lead = Number(a.slice(start, at)) > 0 ? '1' : '0';
  const [aDigits, bDigits] = [digitsFrom(a, at), digitsFrom(b, at)];
  return Number(lead + aDigits) - Number(lead + bDigits) || aDigits.length - bDigits.length || byCode;
}
