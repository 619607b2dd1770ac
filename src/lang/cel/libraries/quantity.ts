import {
  addQuantities,
  compareQuantities,
  formatQuantity,
  parseQuantity,
  type Quantity,
  quantityAsInteger,
  quantityAsNumber,
  quantityOfInteger,
  subtractQuantities,
} from '../../../kube/quantity.js';
import { CelError } from '../errors.js';
import { func, method, type Overload, type Parameter } from '../overload.js';
import { doubleOf, intOf, isInt, Opaque, type Value } from '../values.js';
import { comparisons, parsers } from './parsed-types.js';

class QuantityValue extends Opaque {
  readonly typeName = 'kubernetes.Quantity';
  constructor(readonly quantity: Quantity) {
    super();
  }
  override equals(other: Value): boolean {
    return other instanceof QuantityValue && compareQuantities(this.quantity, other.quantity) === 0;
  }
  override plain(): Value {
    return formatQuantity(this.quantity);
  }
}

const QUANTITY: Parameter<Quantity> = (value) => (value instanceof QuantityValue ? value.quantity : undefined);
const ADDEND: Parameter<Quantity> = (value) => (isInt(value) ? quantityOfInteger(value) : QUANTITY(value));

function asInteger(quantity: Quantity): Value {
  const integer = quantityAsInteger(quantity);
  if (integer === undefined) throw new CelError('cannot convert value to integer');
  return intOf(integer);
}

export function quantities(): Overload[] {
  const sign = ({ nanos }: Quantity) => Math.sign(Number(nanos));
  return [
    ...parsers('quantity', 'isQuantity', 'a quantity, such as 500m or 2Gi', (text) => {
      const quantity = parseQuantity(text);
      return quantity && new QuantityValue(quantity);
    }),
    ...comparisons(QUANTITY, compareQuantities),
    func('sign', [QUANTITY], sign),
    method('sign', [QUANTITY], sign),
    method('isInteger', [QUANTITY], (quantity) => quantityAsInteger(quantity) !== undefined),
    method('asInteger', [QUANTITY], asInteger),
    method('asApproximateFloat', [QUANTITY], (quantity) => doubleOf(quantityAsNumber(quantity))),
    method('add', [QUANTITY, ADDEND], (a, b) => new QuantityValue(addQuantities(a, b))),
    method('sub', [QUANTITY, ADDEND], (a, b) => new QuantityValue(subtractQuantities(a, b))),
  ];
}
