import { groupBy } from '../model/group-by.js';
import type { Location } from '../model/origin.js';
import type { Finding } from './findings.js';

/** A finding as a reader sees it. Annotations and SARIF keep one for each line instead. */
export interface Row extends Finding {
  /** The other lines of which a diagnostic says the same. */
  readonly elsewhere: readonly Location[];
}

export function foldRepeats(findings: readonly Finding[]): Row[] {
  const keyOf = ({ title, message, change, blocking, side }: Finding) =>
    [title, message, change, blocking, side].join('\0');
  const groups = groupBy(
    findings.filter((finding) => finding.diagnostic),
    keyOf,
  );
  return findings.flatMap((finding) => {
    const group = (finding.diagnostic && groups.get(keyOf(finding))) || [finding];
    if (group[0] !== finding) return [];
    const roots = [...new Set(group.flatMap((member) => member.roots))];
    return { ...finding, roots, elsewhere: group.slice(1).map((member) => member.location) };
  });
}

/** The number of findings that the rows stand for. */
export function countIn(rows: readonly Row[]): number {
  return rows.reduce((count, row) => count + 1 + row.elsewhere.length, 0);
}
