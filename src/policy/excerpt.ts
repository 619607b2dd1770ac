export function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}

/** The text, cut to a length that suits a message. */
export function excerpt(text: string, length = 120): string {
  return text.length > length ? `${text.slice(0, length)}...` : text;
}
