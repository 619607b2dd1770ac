// Go's durations, such as `1h30m`, as whole nanoseconds.

export const NANOS_PER_SECOND = 1_000_000_000n;

const UNITS = new Map<string, bigint>([
  ['ns', 1n],
  ['us', 1000n],
  ['\u00b5s', 1000n],
  ['\u03bcs', 1000n],
  ['ms', 1_000_000n],
  ['s', NANOS_PER_SECOND],
  ['m', 60n * NANOS_PER_SECOND],
  ['h', 3600n * NANOS_PER_SECOND],
]);

const TERM = /(\d*)(?:\.(\d*))?([^\d.]+)/y;
/** Far more than 64 bits can use. */
const MAX_LENGTH = 1000;

/** Undefined when the text is no duration or overflows 64 bits. `0` is the only one that needs no unit. */
export function parseDuration(text: string): bigint | undefined {
  const start = text[0] === '-' || text[0] === '+' ? 1 : 0;
  if (text.length === start + 1 && text[start] === '0') return 0n;
  if (text.length === start || text.length > MAX_LENGTH) return undefined;
  let total = 0n;
  for (TERM.lastIndex = start; TERM.lastIndex < text.length; ) {
    const [, whole = '', fraction = '', unitName = ''] = TERM.exec(text) ?? [];
    const unit = UNITS.get(unitName);
    if (unit === undefined || (whole === '' && fraction === '')) return undefined;
    total += (BigInt(whole + fraction) * unit) / 10n ** BigInt(fraction.length);
  }
  const signed = text[0] === '-' ? -total : total;
  return BigInt.asIntN(64, signed) === signed ? signed : undefined;
}

export function durationSeconds(nanos: bigint): number {
  return Number(nanos / NANOS_PER_SECOND) + Number(nanos % NANOS_PER_SECOND) / 1e9;
}

/** As Go prints it: `1h30m0s`, `1.5ms`. */
export function formatDuration(nanos: bigint): string {
  if (nanos < 0n) return `-${formatDuration(-nanos)}`;
  if (nanos === 0n) return '0s';
  if (nanos < 1000n) return `${nanos}ns`;
  if (nanos < 1_000_000n) return `${withPoint(nanos, 3)}\u00b5s`;
  if (nanos < NANOS_PER_SECOND) return `${withPoint(nanos, 6)}ms`;
  const minutes = nanos / (60n * NANOS_PER_SECOND);
  const seconds = `${withPoint(nanos % (60n * NANOS_PER_SECOND), 9)}s`;
  if (minutes === 0n) return seconds;
  return `${minutes >= 60n ? `${minutes / 60n}h` : ''}${minutes % 60n}m${seconds}`;
}

function withPoint(value: bigint, places: number): string {
  const digits = value.toString().padStart(places + 1, '0');
  const fraction = digits.slice(-places).replace(/0+$/, '');
  return digits.slice(0, -places) + (fraction && `.${fraction}`);
}
