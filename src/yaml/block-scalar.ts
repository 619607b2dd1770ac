import { type Cursor, HASH, isBlank, NEWLINE, SPACE } from './cursor.js';

const HEADER = /[|>](?:([-+])([1-9])?|([1-9])([-+])?)?/y;

/** Reads a `|` or `>` scalar whose lines lie deeper than `parentColumn`, and moves to the next content. */
export function readBlockScalar(cursor: Cursor, parentColumn: number): string {
  HEADER.lastIndex = cursor.position;
  const header = HEADER.exec(cursor.text) ?? cursor.giveUp();
  const chomping = header[1] ?? header[4];
  const statedIndent = header[2] ?? header[3];
  cursor.position += header[0].length;
  cursor.skipSpaces();
  if (cursor.peek() !== NEWLINE && cursor.peek() !== HASH) cursor.giveUp();
  cursor.startLineAfter(cursor.text.indexOf('\n', cursor.position));

  const least = Math.max(parentColumn, 0);
  const lines = readLines(cursor, least, statedIndent === undefined ? undefined : least + Number(statedIndent));
  const unfinished = cursor.position > cursor.sourceLength;
  cursor.skipToContent(false);
  const length = lines.findLastIndex((line) => line !== '') + 1;
  const content = lines.slice(0, length);
  const body = header[0].startsWith('|') ? content.join('\n') : foldLines(content);
  const finalBreaks = Math.max(0, lines.length - Math.max(length - 1, 0) - (unfinished ? 1 : 0));
  if (chomping === '+') return body + '\n'.repeat(finalBreaks);
  return chomping === '-' || length === 0 || finalBreaks === 0 ? body : `${body}\n`;
}

function readLines(cursor: Cursor, parentColumn: number, statedIndent: number | undefined): string[] {
  const { text } = cursor;
  const lines: string[] = [];
  let indent = statedIndent;
  while (cursor.position < text.length) {
    const start = cursor.position;
    let content = start;
    while (text.charCodeAt(content) === SPACE) content++;
    const end = text.indexOf('\n', content);
    if (end > content) {
      indent ??= Math.max(content - start, parentColumn + 1);
      if (content - start < indent) break;
    }
    lines.push(indent === undefined ? '' : text.slice(Math.min(start + indent, end), end));
    cursor.startLineAfter(end);
  }
  return lines;
}

function foldLines(lines: readonly string[]): string {
  let body = '';
  let previous: string | undefined;
  let emptyLines = 0;
  for (const line of lines) {
    if (line === '') {
      emptyLines++;
      continue;
    }
    if (previous === undefined) body += '\n'.repeat(emptyLines);
    else if (isBlank(previous.charCodeAt(0)) || isBlank(line.charCodeAt(0))) body += '\n'.repeat(emptyLines + 1);
    else body += emptyLines === 0 ? ' ' : '\n'.repeat(emptyLines);
    body += line;
    previous = line;
    emptyLines = 0;
  }
  return body;
}
