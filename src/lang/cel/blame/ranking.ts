import type { FieldPath } from '../../../model/json.js';
import { charge } from '../runtime/budget.js';
import { isList, isTextMap, type Value } from '../values.js';
import { concatMap, distinctPaths, type Reason, startsWith, type Trace } from './trace.js';

/** Expressions mostly test these to exempt something, and nobody mends a failure by changing them. */
const IDENTIFYING = new Set<unknown>(['name', 'namespace', 'kind', 'apiVersion']);
const IDENTIFYING_PENALTY = 50;
/** Blaming list items one by one keeps an old offender from hiding a new one, so it outweighs any depth. */
const LIST_ITEM_BONUS = 100;
/** Only the first few fields of a reason can ever come to the front. */
const MAX_FIELDS = 8;
const MANY_CHOICES = 4;

type Reasons = readonly Reason[];

/** Chooses among the fields of one root value. */
export class Ranking {
  constructor(private readonly root: Value) {}

  /** How many steps of the path exist. */
  private depthOf(path: FieldPath): number {
    charge(path.length);
    let value: Value | undefined = this.root;
    let depth = 0;
    for (const step of path) {
      if (typeof step === 'number') value = isList(value) ? value[step] : undefined;
      else value = isTextMap(value) && Object.hasOwn(value, step) ? value[step] : undefined;
      if (value === undefined) break;
      depth++;
    }
    return depth;
  }

  isPresent(path: FieldPath): boolean {
    return this.depthOf(path) === path.length;
  }

  private scoreOf(path: FieldPath): number {
    const depth = this.depthOf(path);
    const bonus = path.some((step) => typeof step === 'number') ? LIST_ITEM_BONUS : 0;
    const penalty = IDENTIFYING.has(path.at(-1)) && path.length > 0 ? IDENTIFYING_PENALTY : 0;
    return 2 * depth + (depth === path.length ? 1 : 0) + bonus - penalty;
  }

  /** One reason out of the fields, the most specific first. */
  reasonOf(fields: readonly FieldPath[]): Reason {
    const scored = distinctPaths(fields).map((path) => ({ path, score: this.scoreOf(path) }));
    return scored
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_FIELDS)
      .map(({ path }) => path);
  }

  /** For a value computed from all of the operands. The one with most reasons keeps them apart. */
  joint(operands: readonly Trace[]): Reasons {
    const sources = operands.filter(({ reasons }) => reasons.length > 0);
    if (sources.length <= 1) return sources[0]?.reasons ?? [];
    const [main = [], ...others] = sources.map(({ reasons }) => reasons).sort((a, b) => b.length - a.length);
    const extra = others.flat(2);
    if (main.length === 1) return [this.reasonOf([...main.flat(), ...extra])];
    charge(main.length + extra.length);
    return main.map((reason) => [...reason, ...extra.slice(0, MAX_FIELDS)].slice(0, MAX_FIELDS));
  }

  /** For alternatives, of which changing any one would do. Guards come first, so the later wins a tie. */
  best(alternatives: readonly Reasons[]): Reasons {
    const candidates = alternatives.filter((reasons) => reasons.length > 0);
    if (candidates.length <= 1) return candidates[0] ?? [];
    const leads = distinctPaths(concatMap(candidates, leadsOf));
    let [best, bestScore]: [Reasons, number] = [[], Number.NEGATIVE_INFINITY];
    for (const candidate of candidates) {
      const own = leadsOf(candidate);
      const mean = own.reduce((sum, path) => sum + this.scoreOf(path), 0) / own.length;
      const score = own.every((path) => this.isOvershadowed(path, leads)) ? mean - 10 * LIST_ITEM_BONUS : mean;
      if (score >= bestScore) [best, bestScore] = [candidate, score];
    }
    return this.itemOfWrongSort(best, leads) ?? best;
  }

  /** A list item that has none of many fields, such as a volume of no allowed type, is itself the fault. */
  private itemOfWrongSort(best: Reasons, leads: readonly FieldPath[]): Reasons | undefined {
    const item = best.length === 1 ? best[0]?.[0]?.slice(0, -1) : undefined;
    if (leads.length < MANY_CHOICES || !item || typeof item.at(-1) !== 'number') return undefined;
    const missing = leads.filter((path) => startsWith(path, item) && !this.isPresent(path));
    return missing.length >= MANY_CHOICES ? [[item]] : undefined;
  }

  /**
   * A parent gives way to the one field asked of it, though not to a choice of several. A missing field gives way to
   * a namesake that is set, as a container's setting does to the Pod's.
   */
  private isOvershadowed(path: FieldPath, rivals: readonly FieldPath[]): boolean {
    charge(rivals.length);
    if (rivals.filter((rival) => rival.length > path.length && startsWith(rival, path)).length === 1) return true;
    return !this.isPresent(path) && rivals.some((rival) => rival.at(-1) === path.at(-1) && this.isPresent(rival));
  }
}

export function leadsOf(reasons: Reasons): FieldPath[] {
  return reasons.map((reason) => reason[0] ?? []);
}
