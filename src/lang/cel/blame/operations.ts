import { listHas } from '../runtime/compare.js';
import { isMap } from '../runtime/maps.js';
import type { BinaryOperator } from '../syntax/ast.js';
import { isList, Optional, type Value } from '../values.js';
import type { Ranking } from './ranking.js';
import { allReasons, itemsOf, listOf, partOf, type Reason, type Trace, untraced } from './trace.js';

/** Traces the result of an operator from those of its operands. */
export function traceBinary(
  operator: BinaryOperator,
  value: Value,
  left: Trace,
  right: Trace,
  ranking: Ranking,
): Trace {
  if (operator === '+' && isList(value)) {
    const filled = [left, right].filter((side) => itemsOf(side).length > 0);
    const reasons = filled.length > 0 ? allReasons(filled) : ranking.best([right.reasons, left.reasons]);
    return { value, reasons, items: [...itemsOf(left), ...itemsOf(right)] };
  }
  if (operator === 'in' && isMap(right.value)) {
    return { value, reasons: ranking.joint([partOf(right, left.value, value), left]) };
  }
  if (operator === 'in' && value === true) {
    const matches = listOf(
      value,
      itemsOf(right).filter((item) => listHas([item.value], left.value)),
    );
    return { value, reasons: ranking.joint([left, matches]) };
  }
  if (operator === 'in') return { value, reasons: ranking.joint([left, asWhole(right, ranking)]) };
  return { value, reasons: shortfall(left, right) ?? shortfall(right, left) ?? ranking.joint([left, right]) };
}

/** When a filtered list is shorter than another list, the items left out are the reason. */
function shortfall(count: Trace, wanted: Trace): readonly Reason[] | undefined {
  if (typeof count.value !== 'number' || typeof wanted.value !== 'number') return undefined;
  return count.value < wanted.value && wanted.reasons.length > 0 && count.dropped?.length ? count.dropped : undefined;
}

/** A list that lacks something is one failure, whatever it was built from. */
export function asWhole(list: Trace, ranking: Ranking): Trace {
  if (list.reasons.length <= 1) return list;
  return { value: list.value, reasons: [ranking.reasonOf(list.reasons.flat())] };
}

export function traceCall(name: string, value: Value, args: readonly Trace[], ranking: Ranking): Trace {
  const [first = untraced(null), second = untraced(null)] = args;
  switch (name) {
    case 'dyn':
    case 'value':
    case 'optional.of':
    case 'optional.ofNonZeroValue':
      return { ...first, value };
    case 'size':
      return { value, reasons: first.reasons, dropped: first.dropped };
    case 'first':
    case 'last':
      return { ...(itemsOf(first).at(name === 'first' ? 0 : -1) ?? first), value };
    case 'min':
    case 'max':
      return { ...(itemsOf(first).find((item) => item.value === value) ?? first), value };
    case 'flatten':
    case 'distinct':
    case 'reverse':
    case 'sort':
      return isList(value) ? rearranged(value, first) : { value, reasons: first.reasons };
    case 'slice':
      return listOf(value, itemsOf(first).slice(Number(second.value), Number(args[2]?.value)));
    case 'unwrapOpt':
    case 'optional.unwrap':
      return listOf(value, present(itemsOf(first)));
    default:
      return { value, reasons: setMembers(name, value, first, second) ?? ranking.joint(args) };
  }
}

/** The items that have a value, unwrapped. */
export function present(optionals: readonly Trace[]): Trace[] {
  return optionals.flatMap((item) => {
    const value = item.value instanceof Optional ? item.value.value : item.value;
    return value === undefined ? [] : [{ ...item, value }];
  });
}

/** The items that broke `sets.contains` or made `sets.intersects` hold, if they come from fields. */
function setMembers(name: string, value: Value, first: Trace, second: Trace): readonly Reason[] | undefined {
  const where = (list: Trace, other: Trace, isShared: boolean) =>
    itemsOf(list).filter((item) => isList(other.value) && listHas(other.value, item.value) === isShared);
  let members: Trace[] = [];
  if (name === 'sets.contains' && value === false) members = where(second, first, false);
  else if ((name === 'sets.intersects' && value === true) || (name === 'sets.equivalent' && value === false)) {
    members = [...where(first, second, value), ...where(second, first, value)];
  }
  const reasons = allReasons(members);
  return reasons.length > 0 ? reasons : undefined;
}

/** Finds each item of the result among the items of the source, at any depth. */
export function rearranged(result: readonly Value[], source: Trace): Trace {
  const byValue = new Map<Value, Trace[]>();
  const collect = (list: Trace) => {
    for (const item of itemsOf(list).toReversed()) {
      const same = byValue.get(item.value) ?? [];
      same.push(item);
      byValue.set(item.value, same);
      collect(item);
    }
  };
  collect(source);
  const items = result.map((value) => byValue.get(value)?.pop() ?? { value, reasons: source.reasons });
  return items.length > 0 ? listOf(result, items) : { value: result, reasons: source.reasons };
}
