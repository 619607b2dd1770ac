import { CelError } from '../errors.js';
import { type List, typeNameOf } from '../values.js';

export function noOverload(name: string, args: List): CelError {
  return new CelError(`no such overload: ${name}(${args.map(typeNameOf).join(', ')})`);
}
