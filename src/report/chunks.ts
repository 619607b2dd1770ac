const CHUNK_LENGTH = 64 * 1024;

/** The items' texts, joined by the separator, in pieces large enough to write cheaply. */
export function* inChunks<T>(items: Iterable<T>, textOf: (item: T) => string, separator = ''): Generator<string> {
  let chunk = '';
  let lead = '';
  for (const item of items) {
    chunk += lead + textOf(item);
    lead = separator;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}
