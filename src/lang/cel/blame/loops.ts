import type { Loop, Term } from '../compile/term.js';
import { CelError } from '../errors.js';
import { charge } from '../runtime/budget.js';
import { gather, turnsOf } from '../runtime/loops.js';
import { isMap, mapGet } from '../runtime/maps.js';
import { isList, type Value } from '../values.js';
import { asWhole, rearranged } from './operations.js';
import type { Ranking } from './ranking.js';
import {
  allReasons,
  concatMap,
  listOf,
  partOf,
  type Reason,
  startsWith,
  type Trace,
  untraced,
  withValue,
} from './trace.js';

/** What tracing a loop needs of the tracer. */
export interface LoopTracer {
  readonly ranking: Ranking;
  readonly locals: (Trace | Error)[];
  trace(term: Term): Trace;
  /** Undefined where the term fails. */
  attempt(term: Term): Trace | undefined;
}

interface Turn {
  /** The loop's first variable, and the item or entry. */
  readonly key: Value;
  readonly item: Trace;
  readonly result: Trace;
}

export function traceLoop(loop: Loop, tracer: LoopTracer): Trace {
  const range = tracer.trace(loop.range);
  const turns = takeTurns(loop, range, tracer);
  const where = (result: boolean) => turns.filter((turn) => turn.result.value === result);
  const ofRange = (value: Value): Trace => ({ value, reasons: rangeReasons(range, turns, tracer.ranking) });
  if (loop.macro === 'all' || loop.macro === 'exists') {
    const decisive = loop.macro === 'exists';
    const deciding = where(decisive);
    if (deciding.length > 0) return { value: decisive, reasons: concatMap(deciding, turnReasons) };
    if (where(!decisive).length < turnsOf(range.value, loop).length) throw new CelError(`${loop.macro} failed`);
    return ofRange(!decisive);
  }
  const value = gather(
    loop,
    turns.map(({ key }) => key),
    turns.map(({ result }) => result.value),
  );
  switch (loop.macro) {
    case 'existsOne':
      return where(true).length > 0 ? { value, reasons: concatMap(where(true), turnReasons) } : ofRange(value);
    case 'filter': {
      const kept = where(true);
      const reasons = kept.length > 0 ? concatMap(kept, turnReasons) : ofRange(value).reasons;
      return { value, reasons, items: kept.map(({ item }) => item), dropped: concatMap(where(false), turnReasons) };
    }
    case 'map': {
      const items = turns.map((turn) => ({ ...turn.result, reasons: turnReasons(turn) }));
      return items.length > 0 ? listOf(value, items) : ofRange(value);
    }
    case 'transformMap':
      return {
        value,
        reasons: concatMap(turns, turnReasons),
        entries: new Map(turns.map(({ key, result }) => [key, result])),
      };
    default:
      return isList(value)
        ? rearranged(value, range)
        : { value, reasons: allReasons(turns.map(({ result }) => result)) };
  }
}

/** Unlike evaluation, this goes on after the result is known. */
function takeTurns(loop: Loop, range: Trace, tracer: LoopTracer): Turn[] {
  const absorbs = loop.macro === 'all' || loop.macro === 'exists';
  const container = range.value;
  return concatMap(turnsOf(container, loop), (turn, index) => {
    charge(loop.cost);
    const position = isMap(container) ? turn : index;
    const entry = partOf(range, position, isMap(container) ? (mapGet(container, turn) ?? null) : turn);
    // A key is blamed as the entry that it names.
    const item = entry.value === turn ? entry : withValue(entry, turn);
    const first = loop.isPair && isList(container) ? untraced(index) : item;
    tracer.locals[loop.slot] = first;
    if (loop.isPair) tracer.locals[loop.slot + 1] = entry;
    if (loop.filter && tracer.trace(loop.filter).value !== true) return [];
    const result = absorbs ? tracer.attempt(loop.body) : tracer.trace(loop.body);
    return result ? [{ key: first.value, item, result }] : [];
  });
}

/** Why one turn came out as it did. The item's own fields go first, so that each item answers for itself. */
function turnReasons({ item, result }: Turn): readonly Reason[] {
  const { field } = item;
  if (result.reasons.length === 0) return item.reasons;
  if (!field) return result.reasons;
  return result.reasons.map((reason) =>
    reason.length === 1
      ? reason
      : reason.toSorted((a, b) => Number(startsWith(b, field)) - Number(startsWith(a, field))),
  );
}

/** No item stood out, so the reason is the range itself, with whatever its items were compared to. */
function rangeReasons(range: Trace, turns: readonly Turn[], ranking: Ranking): readonly Reason[] {
  const outside = turns.map(({ item: { field }, result }) =>
    result.reasons
      .map((reason) => reason.filter((path) => !field || !startsWith(path, field)))
      .filter((reason) => reason.length > 0),
  );
  return ranking.joint([asWhole(range, ranking), { value: null, reasons: ranking.best(outside) }]);
}
