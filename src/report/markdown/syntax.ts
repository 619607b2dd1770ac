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
  const words = tokens.map((token, index) => {
    const [, before = '', word = token, after = ''] = PUNCTUATED.exec(token) ?? [];
    const startsList = index === 0 && /^\d+[.)]$/.test(token);
    if (PLAIN_WORD.test(word) && !REFERENCE.test(word) && !startsList) return token;
    return before + code(/^`[^`]+`$/.test(word) ? word.slice(1, -1) : word, MESSAGE_LENGTH) + after;
  });
  return words.join(' ');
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
