import { field, isList, isObject, type Json } from '../../model/json.js';
import { sortedEntries } from '../go-format.js';
import { childOf, derived, itemsOf, listOf, objectOf, type Traced, withReads } from './traced.js';

/** Where the result of a function came from. Those that only pick or rearrange keep the fields of the parts. */
export function tracedResult(name: string, args: readonly Traced[], result: Json): Traced {
  const [first, second, third] = args;
  if (!first) return derived(result);
  switch (name) {
    case 'not_null': {
      const chosen = args.find(({ value }) => value !== null) ?? first;
      return withReads(chosen, chosen, ...args);
    }
    case 'to_array':
      return isList(first.value) ? first : listOf([first]);
    case 'reverse':
    case 'sort':
    case 'sort_by':
      return isList(result) ? listOf(result.map(picker(first)), first) : derived(result, first);
    case 'max':
    case 'min':
    case 'max_by':
    case 'min_by':
      return picker(first)(result);
    case 'lookup': {
      const key = second?.value;
      const found = typeof key === 'string' ? childOf(first, key) : itemsOf(first)[Number(key)];
      return found ? { ...found, unknown: false } : derived(result, first);
    }
    case 'keys':
      return eachPart(first, (key, part) => derived(key, part));
    case 'values':
      return eachPart(first, (_, part) => part);
    case 'items':
      return eachPart(first, (key, part) =>
        objectOf([`${second?.value}`, `${third?.value}`], [derived(key, part), part]),
      );
    case 'merge': {
      const keys = isObject(result) ? Object.keys(result) : [];
      const holderOf = (key: string) => args.findLast(({ value }) => field(value, key) !== undefined) ?? first;
      const parts = keys.map((key) => childOf(holderOf(key), key));
      return withReads(objectOf(keys, parts), ...args);
    }
    case 'contains': {
      const found = itemsOf(first).filter(({ value }) => value === second?.value);
      return derived(result, listOf(found), ...args);
    }
    default:
      return derived(result, ...args);
  }
}

/** Finds the items of a list by value, handing out each once. */
function picker(list: Traced): (value: Json) => Traced {
  const byValue = new Map<Json, Traced[]>();
  for (const item of itemsOf(list).toReversed()) {
    const equals = byValue.get(item.value);
    if (equals) equals.push(item);
    else byValue.set(item.value, [item]);
  }
  return (value) => byValue.get(value)?.pop() ?? derived(value, list);
}

function eachPart(whole: Traced, convert: (key: string | number, part: Traced) => Traced): Traced {
  const parts = isObject(whole.value)
    ? sortedEntries(whole.value).map(([key]) => convert(key, childOf(whole, key)))
    : itemsOf(whole).map((item, index) => convert(index, item));
  return listOf(parts, whole);
}
