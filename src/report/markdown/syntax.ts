import { defuse } from '../../system/log.js';
import { clip, oneLine, visible } from '../escape.js';

const NAME_LENGTH = 300;
const MESSAGE_LENGTH = 1000;
const LINE_LENGTH = 200;

const TOKEN = /[("']*`[^`]+`[)"',.;:!?]*(?!\S)|\S+/g;
const PUNCTUATED = /^([("']*)(.+?)([)"',.;:!?]*)$/;
const PLAIN_WORD = /^[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*$/u;
/** Words that GitHub links to an issue or a commit. */
const REFERENCE = /gh-\d|[0-9a-f]{7}/i;

/** Repository text as a code span, in which nothing is markup, a link or a mention. */
export function code(text: string, length = NAME_LENGTH): string {
  // GitHub's parser does not see a span whose delimiter is longer than 80 backticks.
  const content = defuse(clip(oneLine(text), length)).replace(/`{16}(?=`)/g, '$& ') || ' ';
  const ticks = '`'.repeat(longestTickRun(content) + 1);
  const pad = content.startsWith('`') || content.endsWith('`') ? ' ' : '';
  return `${ticks}${pad}${content}${pad}${ticks}`;
}

/** A message that reads as a sentence: plain words stay as they are, and everything else goes into code spans. */
export function prose(text: string): string {
  const tokens = clip(oneLine(text), MESSAGE_LENGTH).match(TOKEN) ?? [];
  const words: Word[] = [];
  for (const word of tokens.map(wordOf)) {
    const last = words.at(-1);
    // Neighbours share a span, so that `a | b` does not read as three things.
    if (last?.kind === 'symbols' && word.kind === 'symbols' && !last.after && !word.before)
      words[words.length - 1] = { ...last, text: `${last.text} ${word.text}`, after: word.after };
    else words.push(word);
  }
  return words
    .map((word) => word.before + (word.kind === 'plain' ? word.text : code(word.text, MESSAGE_LENGTH)) + word.after)
    .join(' ');
}

interface Word {
  readonly kind: 'plain' | 'quoted' | 'symbols';
  readonly before: string;
  readonly text: string;
  readonly after: string;
}

function wordOf(token: string, index: number): Word {
  const [, before = '', text = token, after = ''] = PUNCTUATED.exec(token) ?? [];
  if (/^`[^`]+`$/.test(text)) return { kind: 'quoted', before, text: text.slice(1, -1), after };
  const startsList = index === 0 && /^\d+[.)]$/.test(token);
  const isPlain = PLAIN_WORD.test(text) && !REFERENCE.test(text) && !startsList;
  return { kind: isPlain ? 'plain' : 'symbols', before, text, after };
}

/** The lines of a fenced block that its content cannot close. */
export function fence(language: string, lines: readonly string[]): string[] {
  const content = lines.map((line) => defuse(clip(visible(line.replaceAll('\n', ' ')), LINE_LENGTH)));
  const ticks = '`'.repeat(Math.max(3, longestTickRun(content.join('\n')) + 1));
  return [ticks + language, ...content, ticks];
}

/** A pipe ends a cell even inside a code span, and a backslash before it would undo the escape. */
export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')).join(' | ')} |\n`;
}

export function listItem(lines: readonly string[]): string {
  return `- ${lines.join('\n  ')}\n\n`;
}

function longestTickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
