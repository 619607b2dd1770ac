/** An instant, and the zone in which it is shown. */
export interface Time {
  /** Since 1970. */
  readonly nanos: bigint;
  /** Seconds east of UTC. */
  readonly offset: number;
}

/** Go describes a format by showing one fixed moment in it. */
export const RFC_3339 = '2006-01-02T15:04:05Z07:00';

interface Reading {
  year: number;
  month?: number;
  day?: number;
  dayOfYear?: number;
  hour: number;
  minute: number;
  second: number;
  nanos: number;
  afternoon?: boolean;
  offset?: number;
  /** From a name such as `GMT+3`, which changes how the time is shown but not the instant. */
  shownOffset?: number;
}

interface Element {
  readonly syntax: RegExp;
  store(reading: Reading, text: string): void;
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const DAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');

const LAYOUT_ELEMENT =
  /January|Jan(?![a-z])|Monday|Mon(?![a-z])|MST|2006|002|0[1-6]|15|__2|_2(?!006)|[1-5]|PM|pm|[Z-]07(?::00:00|0000|:00|00)?|[.,](?:0+|9+)(?!\d)| +|./gs;
const FRACTION = /^[.,]\d+/;

/** Reads a time as Go's `time.Parse`. Undefined when the text does not fit the layout, or is no real date. */
export function parseTime(layout: string, text: string): Time | undefined {
  const reading: Reading = { year: 0, hour: 0, minute: 0, second: 0, nanos: 0 };
  const parts = layout.match(LAYOUT_ELEMENT) ?? [];
  let rest = text;
  for (const [index, part] of parts.entries()) {
    const element = elementOf(part);
    const found = element ? element.syntax.exec(rest)?.[0] : rest.startsWith(part) ? part : undefined;
    if (found === undefined) return undefined;
    element?.store(reading, found);
    rest = rest.slice(found.length);
    // Seconds may have a fraction that the layout does not mention.
    const fraction = /^0?5$/.test(part) && !FRACTION.test(parts[index + 1] ?? '') ? FRACTION.exec(rest)?.[0] : '';
    if (fraction) storeFraction(reading, fraction);
    rest = rest.slice(fraction?.length);
  }
  return rest === '' ? timeOf(reading) : undefined;
}

type NumericField = 'year' | 'month' | 'day' | 'dayOfYear' | 'hour' | 'minute' | 'second' | 'offset' | 'shownOffset';

function numeric(syntax: RegExp, name: NumericField, convert: (text: string) => number = Number): Element {
  return {
    syntax,
    store(reading, text) {
      reading[name] = convert(text);
    },
  };
}

function elementOf(part: string): Element | undefined {
  const digits = part.startsWith('0') ? /^\d\d/ : /^\d\d?/;
  switch (part) {
    case '2006':
      return numeric(/^\d{4}/, 'year');
    case '06':
      return numeric(digits, 'year', (text) => Number(text) + (Number(text) >= 69 ? 1900 : 2000));
    case 'January':
    case 'Jan':
      return numeric(
        oneOf(MONTHS, part),
        'month',
        (text) => MONTHS.findIndex((name) => name.startsWith(text.toLowerCase())) + 1,
      );
    case 'Monday':
    case 'Mon':
      return { syntax: oneOf(DAYS, part), store() {} };
    case '01':
    case '1':
      return numeric(digits, 'month');
    case '02':
    case '2':
    case '_2':
      return numeric(part === '_2' ? /^ ?\d\d?/ : digits, 'day');
    case '002':
    case '__2':
      return numeric(part === '002' ? /^\d{3}/ : /^ {0,2}\d{1,3}/, 'dayOfYear');
    case '15':
      return numeric(digits, 'hour');
    case '03':
    case '3':
      return numeric(digits, 'hour', (text) => (Number(text) > 12 ? Number.NaN : Number(text)));
    case '04':
    case '4':
      return numeric(digits, 'minute');
    case '05':
    case '5':
      return numeric(digits, 'second');
    case 'PM':
    case 'pm':
      return { syntax: part === 'PM' ? /^[AP]M/ : /^[ap]m/, store: storeHalfOfDay };
    case 'MST':
      return numeric(/^(?:GMT[+-]\d\d?|[+-]\d\d?|Ch?[Ee]?ST|[A-Z]{2,4}T|[A-Z]{3})/, 'shownOffset', (text) =>
        text.startsWith('GMT') ? Number(text.slice(3)) * 3600 : 0,
      );
    default:
      return shapedElementOf(part);
  }
}

/** Elements whose form follows from how they are written: spaces, fractions and offsets. */
function shapedElementOf(part: string): Element | undefined {
  if (part.startsWith(' ')) return { syntax: /^(?: +|$)/, store() {} };
  if (part.length === 1) return undefined;
  if (part[1] === '9') return { syntax: /^(?:[.,]\d+)?/, store: storeFraction };
  if (FRACTION.test(part)) return { syntax: new RegExp(`^[.,]\\d{${part.length - 1}}`), store: storeFraction };
  const offset = `[+-]${part.slice(1).replace(/\d/g, '\\d')}`;
  return numeric(new RegExp(part.startsWith('Z') ? `^(?:Z|${offset})` : `^${offset}`), 'offset', offsetOf);
}

function oneOf(names: readonly string[], example: string): RegExp {
  return new RegExp(`^(?:${names.map((name) => (example.length === 3 ? name.slice(0, 3) : name)).join('|')})`, 'i');
}

function storeHalfOfDay(reading: Reading, text: string): void {
  reading.afternoon = text.toLowerCase() === 'pm';
}

function storeFraction(reading: Reading, text: string): void {
  reading.nanos = Number(text.slice(1, 10).padEnd(9, '0'));
}

function offsetOf(text: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = (text.match(/\d\d/g) ?? []).map(Number);
  if (hours > 24 || minutes > 60 || seconds > 60) return Number.NaN;
  return (text.startsWith('-') ? -1 : 1) * (hours * 3600 + minutes * 60 + seconds);
}

function timeOf(reading: Reading): Time | undefined {
  const { year, month, day, dayOfYear, minute, second, afternoon, offset } = reading;
  const hour = afternoon === undefined || reading.hour > 12 ? reading.hour : (reading.hour % 12) + (afternoon ? 12 : 0);
  const date = new Date(0);
  date.setUTCFullYear(year, dayOfYear === undefined ? (month ?? 1) - 1 : 0, dayOfYear ?? day ?? 1);
  const isRealDate =
    date.getUTCFullYear() === year &&
    (month === undefined || date.getUTCMonth() === month - 1) &&
    (day === undefined || date.getUTCDate() === day);
  if (!isRealDate || !(hour < 24 && minute < 60 && second < 60) || Number.isNaN(offset)) return undefined;
  const seconds = date.getTime() / 1000 + hour * 3600 + minute * 60 + second - (offset ?? 0);
  return {
    nanos: BigInt(seconds) * 1_000_000_000n + BigInt(reading.nanos),
    offset: offset ?? reading.shownOffset ?? 0,
  };
}

/** A date whose UTC fields show the time in its own zone, less the fraction of a second. */
export function clockOf({ nanos, offset }: Time): Date {
  const seconds = nanos / 1_000_000_000n - (nanos % 1_000_000_000n < 0n ? 1n : 0n);
  return new Date((Number(seconds) + offset) * 1000);
}

export function formatRfc3339(time: Time): string {
  const clock = clockOf(time).toISOString().slice(0, -'.000Z'.length);
  if (time.offset === 0) return `${clock}Z`;
  const minutes = Math.floor(Math.abs(time.offset) / 60);
  const twoDigits = (value: number) => String(value).padStart(2, '0');
  return `${clock}${time.offset < 0 ? '-' : '+'}${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

/** The schedule that fires at this wall-clock time, held in a date's UTC fields. */
export function cronOf(clock: Date): string {
  return [
    clock.getUTCMinutes(),
    clock.getUTCHours(),
    clock.getUTCDate(),
    clock.getUTCMonth() + 1,
    clock.getUTCDay(),
  ].join(' ');
}
