import { fileNameOf } from '../../model/repo-path.js';
import type { ChartFile, ChartFiles } from './chart-files.js';

// Helm does not say which line of a template wrote a line of output. So the chart is rendered a second time with a
// YAML anchor before each key and list item: anchors change neither the meaning nor the lines. That output is used
// for its marks alone.

export interface TemplateLine {
  readonly file: ChartFile;
  readonly line: number;
  readonly text: string;
}

export interface MarkedChart {
  readonly files: ReadonlyMap<string, Buffer>;
  /** By the number in the mark. */
  readonly lines: readonly TemplateLine[];
}

const MARK = /^[ -]*&preadmit(\d+) /;
const LEAD = /^ *(?:- +)*/;
const KEY = /^["']?\w[\w./-]*["']?:(\s|$)/;
const ITEM = /^(["'\w/]|--)/;

export function isTemplate(path: string): boolean {
  return /(^|\/)templates\//.test(path) && fileNameOf(path) !== 'NOTES.txt';
}

export function markTemplates(chart: ChartFiles): MarkedChart {
  const lines: TemplateLine[] = [];
  const files = new Map<string, Buffer>();
  for (const [path, file] of chart) {
    files.set(path, isTemplate(path) ? Buffer.from(markTemplate(file, lines)) : file.source.bytes);
  }
  return { files, lines };
}

function markTemplate(file: ChartFile, lines: TemplateLine[]): string {
  let inAction = false;
  const marked = file.source.text.split('\n').map((text, index) => {
    const startsInAction = inAction;
    const [open, close] = [text.lastIndexOf('{{'), text.lastIndexOf('}}')];
    if (open !== close) inAction = open > close;
    const lead = LEAD.exec(text)?.[0] ?? '';
    const rest = text.slice(lead.length);
    if (startsInAction || !(KEY.test(rest) || (lead.includes('-') && ITEM.test(rest)))) return text;
    return `${lead}&preadmit${lines.push({ file, line: index + 1, text }) - 1} ${rest}`;
  });
  return marked.join('\n');
}

/** The template line behind each line of a marked document, where there is one. */
export function readMarks(document: string, { lines }: MarkedChart): (TemplateLine | undefined)[] {
  return document.split('\n').map((line) => lines[Number(MARK.exec(line)?.[1])]);
}
