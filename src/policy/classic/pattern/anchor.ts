export type Anchor = 'none' | 'condition' | 'global' | 'equality' | 'existence' | 'negation' | 'add';

const MARKS = new Map<string, Anchor>([
  ['', 'condition'],
  ['<', 'global'],
  ['=', 'equality'],
  ['^', 'existence'],
  ['X', 'negation'],
  ['+', 'add'],
]);

/** Splits a key such as `=(hostPID)` into its anchor and the field that it names. */
export function parseAnchor(written: string): { readonly anchor: Anchor; readonly key: string } {
  const match = written.includes('(') ? /^([+<=X^]?)\((.+)\)$/.exec(written.trim()) : null;
  return match
    ? { anchor: MARKS.get(match[1] ?? '') ?? 'none', key: match[2] ?? '' }
    : { anchor: 'none', key: written };
}
