const MIN_INT64 = -(2n ** 63n);
const MAX_UINT64 = 2n ** 64n - 1n;

/** A number as it comes out of Go's JSON and then its YAML. `source` keeps a 64-bit integer exact. */
export function numberText(value: number, source = ''): string {
  if (Number.isSafeInteger(value)) return String(value);
  if (Number.isNaN(value)) return '.nan';
  if (!Number.isFinite(value)) return value > 0 ? '.inf' : '-.inf';
  if (Number.isInteger(value) && Math.abs(value) < 1e21) {
    const exact = integerIn(source) ?? BigInt(String(value));
    if (exact >= MIN_INT64 && exact <= MAX_UINT64) return String(exact);
  }
  return floatText(value);
}

/** Go's shortest `%g`. */
function floatText(value: number): string {
  const [mantissa, power] = value.toExponential().split('e');
  const exponent = Number(power);
  if (exponent >= -4 && exponent < 6) return String(value);
  return `${mantissa}e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
}

function integerIn(source: string): bigint | undefined {
  const [, sign, digits] = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|\d+)$/i.exec(source.replaceAll('_', '')) ?? [];
  if (digits === undefined) return undefined;
  const magnitude = BigInt(/^0[0-7]+$/.test(digits) ? `0o${digits}` : digits);
  return sign === '-' ? -magnitude : magnitude;
}
