import type { AccessMode } from '../compile/term.js';
import { CelError } from '../errors.js';
import {
  isList,
  isTextMap,
  type List,
  NONE,
  numericValue,
  Opaque,
  Optional,
  optionalOf,
  typeNameOf,
  type Value,
} from '../values.js';
import { isMap, mapGet } from './maps.js';

/** Reads a field, key or index. Once the operand is optional, so is the result. */
export function access(operand: Value, key: Value, mode: AccessMode): Value {
  if (typeof key === 'object' && numericValue(key) === undefined)
    throw new CelError(`invalid key type: ${typeNameOf(key)}`);
  const isWrapped = operand instanceof Optional;
  const container = isWrapped ? operand.value : operand;
  if (container === undefined) return mode === 'presence' ? false : NONE;
  const found = lookUp(container, key);
  if (mode === 'presence') return found !== undefined;
  if (mode === 'optional' || isWrapped) return optionalOf(found);
  if (found !== undefined) return found;
  const shown = numericValue(key) ?? key;
  throw new CelError(isList(container) ? `index out of bounds: ${shown}` : `no such key: ${shown}`);
}

/** As in cel-go, null and scalars simply have no fields. */
export function lookUp(container: Value, key: Value): Value | undefined {
  if (typeof key === 'string' && isTextMap(container))
    return Object.hasOwn(container, key) ? container[key] : undefined;
  if (isList(container)) return itemAt(container, key);
  if (isMap(container)) return mapGet(container, key);
  return container instanceof Opaque && typeof key === 'string' ? container.field?.(key) : undefined;
}

function itemAt(list: List, key: Value): Value | undefined {
  const index = Number(numericValue(key));
  if (!Number.isInteger(index)) throw new CelError(`unsupported index type '${typeNameOf(key)}' in list`);
  return list[index];
}
