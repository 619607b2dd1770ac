import {
  addQuantities,
  compareQuantities,
  formatQuantity,
  NANOS_PER_UNIT,
  parseQuantity,
  type Quantity,
  quantityAsInteger,
  quantityAsNumber,
  quantityOfInteger,
  subtractQuantities,
} from '../../../kube/quantity.js';
import { CelError } from '../errors.js';
import { func, instance, method, type Overload, type Parameter } from '../overload.js';
import { noOverload } from '../runtime/no-overload.js';
import { doubleOf, intOf, isInt, Opaque, type Value } from '../values.js';
import { comparisons, parsers } from './parsed-types.js';

class QuantityValue extends Opaque {
  readonly typeName = 'kubernetes.Quantity';
  /** Kubernetes judges wholeness by how a quantity was written: `1000m` and `1.5Gi` are not integers. */
  constructor(
    readonly quantity: Quantity,
    readonly isWrittenWhole: boolean,
  ) {
    super();
  }
  override equals(other: Value): boolean {
    if (!(other instanceof QuantityValue)) throw noOverload('==', [this, other]);
    return compareQuantities(this.quantity, other.quantity) === 0;
  }
  override plain(): Value {
    return formatQuantity(this.quantity);
  }
}

const QUANTITY: Parameter<Quantity> = (value) => (value instanceof QuantityValue ? value.quantity : undefined);
const WRITTEN = instance(QuantityValue);
const ADDEND: Parameter<QuantityValue> = (value) =>
  isInt(value) ? new QuantityValue(quantityOfInteger(value), true) : WRITTEN(value);

function parse(text: string): QuantityValue | undefined {
  const quantity = parseQuantity(text);
  if (!quantity) return undefined;
  const [, whole = '', fraction = '', suffix = ''] = /^[+-]?0*(\d*)\.?(\d*)(.*)$/.exec(text) ?? [];
  const digits = Math.max(whole.length, 1) + fraction.length;
  const unit = parseQuantity(`1${suffix}`)?.nanos ?? 0n;
  // Past these counts of digits, Kubernetes moves to a decimal type that never counts as an integer.
  const isWrittenWhole =
    quantity.format === 'binary'
      ? fraction === '' && digits + 3 * ' KMGTPE'.indexOf(suffix.charAt(0)) <= 14
      : digits <= 18 && unit >= NANOS_PER_UNIT * 10n ** BigInt(fraction.length);
  return new QuantityValue(quantity, isWrittenWhole);
}

function integerOf({ quantity, isWrittenWhole }: QuantityValue): bigint | undefined {
  return isWrittenWhole ? quantityAsInteger(quantity) : undefined;
}

function asInteger(value: QuantityValue): Value {
  const integer = integerOf(value);
  if (integer === undefined) throw new CelError('cannot convert value to integer');
  return intOf(integer);
}

export function quantities(): Overload[] {
  return [
    ...parsers('quantity', 'isQuantity', 'a quantity, such as 500m or 2Gi', parse),
    ...comparisons(QUANTITY, compareQuantities),
    // The documentation has a method, and Kubernetes 1.35 a function.
    ...[func, method].map((declare) => declare('sign', [QUANTITY], ({ nanos }) => Math.sign(Number(nanos)))),
    method('isInteger', [WRITTEN], (value) => integerOf(value) !== undefined),
    method('asInteger', [WRITTEN], asInteger),
    method('asApproximateFloat', [QUANTITY], (quantity) => doubleOf(quantityAsNumber(quantity))),
    ...Object.entries({ add: addQuantities, sub: subtractQuantities }).map(([name, combine]) =>
      method(
        name,
        [WRITTEN, ADDEND],
        (a, b) => new QuantityValue(combine(a.quantity, b.quantity), a.isWrittenWhole && b.isWrittenWhole),
      ),
    ),
  ];
}
