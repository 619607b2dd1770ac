import type { MapNode, Node } from '../../model/node.js';
import type { ChartFiles } from './chart-files.js';
import { isTemplate } from './template-marks.js';

/** A value that was given to the chart. Its path has no list indexes. */
export interface GivenValue {
  readonly keys: readonly string[];
  readonly node: Node;
}

const MAX_INCLUDE_DEPTH = 3;

/** Tells which values lie behind a field of the output. It names none when in doubt. */
export class ValueSources {
  private readonly byLastKey = new Map<string, GivenValue[]>();
  private readonly definitions = new Map<string, string>();
  private readonly references = new Map<string, string[][]>();

  constructor(values: MapNode, files: ChartFiles, isShowable: (node: Node) => boolean) {
    const collect = (node: Node, keys: readonly string[]): void => {
      if (keys.length > 0 && isShowable(node)) {
        const siblings = this.byLastKey.get(keys.at(-1) ?? '') ?? [];
        siblings.push({ keys, node });
        this.byLastKey.set(keys.at(-1) ?? '', siblings);
      }
      if (node.kind === 'map') for (const [key, child] of node.entries) collect(child, [...keys, key]);
      if (node.kind === 'list') for (const item of node.items) collect(item, keys);
    };
    collect(values, []);
    for (const [path, { source }] of files) {
      if (!isTemplate(path)) continue;
      const [, ...parts] = source.text.split(/\{\{-? *define "([^"]+)"/);
      for (let at = 0; at < parts.length; at += 2) this.definitions.set(parts[at] ?? '', parts[at + 1] ?? '');
    }
  }

  /** The values that a template line reads and that show in what it wrote. The last in the text comes first. */
  readBy(templateLine: string, output: string): GivenValue[] {
    const shows = ({ node }: GivenValue) =>
      node.kind === 'scalar' && node.value !== '' && output.includes(String(node.value));
    const found = this.referencesIn(templateLine, 0).flatMap((keys) => {
      const candidates = (this.byLastKey.get(keys.at(-1) ?? '') ?? []).filter(shows);
      const exact = candidates.filter((each) => sharedEnding(each.keys, keys) === keys.length);
      const whole = exact.filter((each) => each.keys.length === keys.length);
      return whole.length === 1 ? whole : exact.length === 1 ? exact : [];
    });
    const position = ({ node }: GivenValue) => output.lastIndexOf(String(node.value));
    return [...new Set(found)].sort((a, b) => position(b) - position(a));
  }

  /** The value that was copied to a field, as `toYaml` does: the equal one whose path ends most like the field's. */
  copiedTo(keys: readonly string[], node: Node): GivenValue | undefined {
    const equal = (this.byLastKey.get(keys.at(-1) ?? '') ?? []).filter((each) => looksEqual(each.node, node));
    const best = equal.reduce((most, each) => Math.max(most, sharedEnding(each.keys, keys)), 0);
    const closest = equal.filter((each) => sharedEnding(each.keys, keys) === best);
    return closest.length === 1 ? closest[0] : undefined;
  }

  private referencesIn(text: string, depth: number): string[][] {
    const cacheKey = `${depth}${text}`;
    let references = this.references.get(cacheKey);
    if (references) return references;
    const actions = text
      .split('{{')
      .slice(1)
      .map((part) => part.split('}}')[0])
      .join(' ');
    const chains = (actions.replace(/"[^"\n]*"/g, '').match(/(?:\.[A-Za-z_]\w*)+/g) ?? []).map((chain) =>
      chain.slice(1).split('.'),
    );
    references = chains
      .filter(([first]) => first !== 'Chart' && first !== 'Release')
      .map((keys) => keys.slice(keys.indexOf('Values') + 1));
    for (const [, name = ''] of depth < MAX_INCLUDE_DEPTH ? actions.matchAll(/(?:include|template) "([^"]+)"/g) : []) {
      references = references.concat(this.referencesIn(this.definitions.get(name) ?? '', depth + 1)).slice(0, 200);
    }
    this.references.set(cacheKey, references);
    return references;
  }
}

function sharedEnding(a: readonly string[], b: readonly string[]): number {
  let shared = 0;
  while (shared < a.length && shared < b.length && a.at(-1 - shared) === b.at(-1 - shared)) shared++;
  return shared;
}

function looksEqual(given: Node, written: Node): boolean {
  if (given.kind === 'scalar') return written.kind === 'scalar' && String(given.value) === String(written.value);
  if (given.kind === 'list') return written.kind === 'list' && given.items.length === written.items.length;
  if (written.kind !== 'map' || given.entries.size !== written.entries.size) return false;
  return [...given.entries].every(([key, child]) => {
    const other = written.get(key);
    return other !== undefined && looksEqual(child, other);
  });
}
