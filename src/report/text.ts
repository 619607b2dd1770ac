import type { Location } from '../model/origin.js';
import type { PatchOperation, Report } from '../model/report.js';
import { defuse } from '../system/log.js';
import { inChunks } from './chunks.js';
import { clip, oneLine, visible } from './escape.js';
import {
  type Finding,
  fieldsOf,
  findingsOf,
  generatedBy,
  resourcesOf,
  type Section,
  suggestionOf,
} from './findings.js';
import type { FormatOptions } from './options.js';
import { countIn, foldRepeats, type Row } from './repeats.js';
import { countsOf, headlineOf, numeral, remarksOn, sizeOf, someOf } from './wording.js';

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 } as const;
type Style = keyof typeof STYLES;
/** All text passes through here, so none of it can steer the terminal or the runner. */
type Paint = (text: string, style?: Style) => string;

/** Findings that the change did not touch are context, so a section shows only a few. */
const UNTOUCHED_SHOWN = 10;
const NAMES_SHOWN = 4;
const OPERATIONS_SHOWN = 8;
const VALUE_LENGTH = 160;

interface Layout {
  readonly section: Section;
  readonly heading: string;
  readonly style: Style;
  readonly lines: (row: Row, paint: Paint) => string[];
}

const LAYOUTS: readonly Layout[] = [
  { section: 'weakened', heading: 'Gate weakened', style: 'yellow', lines: problemLines },
  { section: 'blocking', heading: 'Failed', style: 'red', lines: problemLines },
  { section: 'warnings', heading: 'Warnings', style: 'yellow', lines: problemLines },
  { section: 'existing', heading: 'Existing, not blocking', style: 'yellow', lines: briefLines },
  { section: 'fixed', heading: 'Fixed', style: 'green', lines: briefLines },
  { section: 'mutated', heading: 'Mutated', style: 'cyan', lines: effectLines },
  { section: 'generated', heading: 'Generated', style: 'cyan', lines: effectLines },
  { section: 'excluded', heading: 'Excluded', style: 'blue', lines: effectLines },
  { section: 'unevaluated', heading: 'Not evaluated', style: 'yellow', lines: effectLines },
];

export function* formatText(report: Report, { colour }: FormatOptions): Generator<string> {
  const paint: Paint = (text, style) => {
    const safe = defuse(visible(text.replaceAll('\n', ' ')));
    return colour && style ? `\x1b[${STYLES[style]}m${safe}\x1b[0m` : safe;
  };
  const findings = findingsOf(report);
  for (const { section, heading, style, lines } of LAYOUTS) {
    const all = foldRepeats(findings[section]);
    if (all.length === 0) continue;
    const shown = all.slice(0, all.filter((finding) => !finding.untouched).length + UNTOUCHED_SHOWN);
    yield `${paint(`${heading} (${sizeOf(section, findings[section])})`, style)}\n`;
    const gap = lines === problemLines ? '\n' : '';
    yield* inChunks(shown, (finding) => `${gap}  ${lines(finding, paint).join('\n    ')}\n`);
    const rest = numeral(countIn(all.slice(shown.length)));
    if (rest !== '0') yield `  ${paint(`and ${rest} more that this change did not touch; see --format json`, 'dim')}\n`;
    yield '\n';
  }
  const { tone, text } = headlineOf(report);
  const verdict = tone === 'fail' ? paint('FAIL', 'red') : paint('PASS', tone === 'pass' ? 'green' : 'yellow');
  yield `${verdict} ${paint(text, 'bold')}\n${countsOf(report)}\n`;
}

function problemLines(finding: Row, paint: Paint): string[] {
  const [result] = finding.results;
  const remarks = remarksOn(finding);
  const lines = [
    `${paint(place(finding.location, finding.side), 'bold')}  ${paint(finding.title, 'cyan')}` +
      (remarks.length > 0 ? ` (${remarks.join(', ')})` : ''),
    ...messageLines(finding, paint),
    ...excerptLines(finding, paint),
  ];
  const fact = (label: string, values: readonly string[]) => {
    if (values.length > 0) lines.push(`${paint(label.padEnd(8), 'dim')}  ${paint(someOf(values, NAMES_SHOWN))}`);
  };
  fact('also at', otherPlacesOf(finding));
  fact('resource', resourcesOf(finding));
  fact('field', fieldsOf(finding));
  fact(finding.roots.length === 1 ? 'root' : 'roots', finding.roots);
  // A result's later steps only retrace the way to one root, which would mislead when there are several.
  const steps = result && finding.roots.length > 1 ? finding.related.slice(0, 1) : finding.related;
  for (const related of steps) fact('see', [`${place(related)}  ${oneLine(related.message)}`]);
  if (result) fact('rule', [place(result.policyLocation)]);
  return lines;
}

function excerptLines(finding: Finding, paint: Paint): string[] {
  const excerpt = finding.results[0]?.detail?.excerpt;
  const suggestion = suggestionOf(finding);
  const line = (gutter: string, text: string, style: Style) =>
    `${paint(`${gutter.padStart(7)} |`, 'dim')} ${paint(clip(text.trim(), VALUE_LENGTH), style)}`;
  return [
    ...(excerpt?.trim() ? [line(String(finding.location.line), excerpt, 'red')] : []),
    ...(suggestion === undefined ? [] : [line('fix', suggestion, 'green')]),
  ];
}

function briefLines(finding: Row, paint: Paint): string[] {
  const subject = finding.diagnostic ? clip(oneLine(finding.message), VALUE_LENGTH) : subjectOf(finding);
  const head = `${paint(place(finding.location, finding.side))}  ${paint(finding.title, 'cyan')}`;
  return [`${head}  ${paint(subject, 'dim')}`, ...elsewhereLines(finding, paint)];
}

function effectLines(finding: Row, paint: Paint): string[] {
  const head = `${paint(subjectOf(finding), 'bold')}  ${paint(finding.title, 'cyan')}`;
  const patch = finding.results[0]?.patch ?? [];
  const generated = generatedBy(finding);
  if (generated.length > 0) return [head, paint(`creates ${someOf(generated, NAMES_SHOWN)}`)];
  if (patch.length === 0) return [head, ...messageLines(finding, paint), ...elsewhereLines(finding, paint)];
  const rest = patch.length - OPERATIONS_SHOWN;
  const operations = patch.slice(0, OPERATIONS_SHOWN).map((operation) => operationLine(operation, paint));
  return [head, ...operations, ...(rest > 0 ? [paint(`and ${numeral(rest)} more`, 'dim')] : [])];
}

function operationLine({ op, path, value }: PatchOperation, paint: Paint): string {
  if (op === 'remove') return paint(`- ${path}`, 'red');
  const text = `${path}: ${clip(JSON.stringify(value ?? null), VALUE_LENGTH)}`;
  return op === 'add' ? paint(`+ ${text}`, 'green') : paint(`~ ${text}`, 'yellow');
}

function messageLines({ message }: Finding, paint: Paint): string[] {
  return message.split('\n').flatMap((line) => (line.trim() ? paint(line) : []));
}

function elsewhereLines(row: Row, paint: Paint): string[] {
  return row.elsewhere.length > 0 ? [paint(`also at ${someOf(otherPlacesOf(row), NAMES_SHOWN)}`, 'dim')] : [];
}

function otherPlacesOf({ elsewhere, side }: Row): string[] {
  return elsewhere.map((location) => place(location, side));
}

function subjectOf(finding: Finding): string {
  if (finding.diagnostic) return place(finding.location, finding.side);
  const resources = resourcesOf(finding);
  // Equal names in several roots would otherwise read as one resource.
  const roots = finding.roots.length > resources.length ? ` in ${numeral(finding.roots.length)} roots` : '';
  return someOf(resources, NAMES_SHOWN) + roots;
}

function place({ file, line }: Location, side?: 'base'): string {
  return `${file}:${line}${side ? ' (base)' : ''}`;
}
