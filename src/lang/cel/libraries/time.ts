import { NANOS_PER_SECOND, parseDuration } from '../../../kube/duration.js';
import { CelError } from '../errors.js';
import { EXACT_INT, func, instance, method, type Overload, STRING } from '../overload.js';
import { charge } from '../runtime/budget.js';
import { Duration, Timestamp } from '../runtime/time-values.js';
import { intOf } from '../values.js';
import { conversionError } from './conversions.js';

const RFC_3339 = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:[.,](\d+))?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const MILLISECONDS_PER_DAY = 86_400_000;
/** Asking the time zone database takes about as long as this many steps. */
const ZONE_COST = 100;

export function parseTimestamp(text: string): Timestamp | undefined {
  const [, clock, fraction = '', zone = 'Z'] = RFC_3339.exec(text) ?? [];
  const date = new Date(`${clock}Z`);
  // Date rolls 30 February over into March.
  if (Number.isNaN(date.getTime()) || date.toISOString().slice(0, 19) !== clock) return undefined;
  const offset = fixedOffset(zone) ?? 0;
  const nanos = BigInt(fraction.slice(0, 9).padEnd(9, '0'));
  return new Timestamp(BigInt(date.getTime() / 1000 - offset) * NANOS_PER_SECOND + nanos, offset);
}

function fixedOffset(zone: string): number | undefined {
  const [, sign, hours, minutes, seconds = '0'] = /^([+-]?)(\d\d?):(\d\d?)(?::(\d\d))?$/.exec(zone) ?? [];
  if (hours === undefined) return undefined;
  return (sign === '-' ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

const zoneFormats = new Map<string, Intl.DateTimeFormat>();

function zoneFormat(zone: string): Intl.DateTimeFormat {
  // Intl ignores case, so this keeps the cache to one entry for each real zone.
  const key = zone.toLowerCase();
  try {
    const format =
      zoneFormats.get(key) ?? new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' });
    zoneFormats.set(key, format);
    return format;
  } catch {
    throw new CelError(`unknown time zone ${zone}`);
  }
}

/** Seconds east of UTC, for a zone such as `+05:30` or `Europe/Paris`. */
function offsetOf(zone: string, time: Timestamp): number {
  const fixed = zone === '' || zone === 'UTC' || zone === 'Local' ? 0 : fixedOffset(zone);
  if (fixed !== undefined) return fixed;
  charge(ZONE_COST);
  return fixedOffset(zoneFormat(zone).format(time.clockAt(0)).split('GMT')[1] ?? '') ?? 0;
}

function dayOfYear(clock: Date): number {
  const newYear = new Date(clock);
  newYear.setUTCMonth(0, 1);
  return (clock.getTime() - newYear.getTime()) / MILLISECONDS_PER_DAY;
}

const CLOCK_FIELDS: Readonly<Record<string, (clock: Date, time: Timestamp) => number>> = {
  getFullYear: (clock) => clock.getUTCFullYear(),
  getMonth: (clock) => clock.getUTCMonth(),
  getDate: (clock) => clock.getUTCDate(),
  getDayOfMonth: (clock) => clock.getUTCDate() - 1,
  getDayOfWeek: (clock) => clock.getUTCDay(),
  getDayOfYear: dayOfYear,
  getHours: (clock) => clock.getUTCHours(),
  getMinutes: (clock) => clock.getUTCMinutes(),
  getSeconds: (clock) => clock.getUTCSeconds(),
  getMilliseconds: (_, time) => Number(time.fraction / 1_000_000n),
};

const DURATION_UNITS = {
  getHours: 3600n * NANOS_PER_SECOND,
  getMinutes: 60n * NANOS_PER_SECOND,
  getSeconds: NANOS_PER_SECOND,
  getMilliseconds: 1_000_000n,
};

export function times(): Overload[] {
  const [TIMESTAMP, DURATION] = [instance(Timestamp), instance(Duration)];
  return [
    func('timestamp', [TIMESTAMP], (time) => time),
    func('timestamp', [EXACT_INT], (seconds) => new Timestamp(seconds * NANOS_PER_SECOND)),
    func('timestamp', [STRING], (text) => {
      const time = parseTimestamp(text);
      if (!time) throw conversionError(text, 'google.protobuf.Timestamp');
      return time;
    }),
    func('duration', [DURATION], (duration) => duration),
    func('duration', [STRING], (text) => {
      const nanos = parseDuration(text);
      if (nanos === undefined) throw conversionError(text, 'google.protobuf.Duration');
      return new Duration(nanos);
    }),
    ...Object.entries(CLOCK_FIELDS).flatMap(([name, read]) => [
      method(name, [TIMESTAMP], (time) => read(time.clockAt(0), time)),
      method(name, [TIMESTAMP, STRING], (time, zone) => read(time.clockAt(offsetOf(zone, time)), time)),
    ]),
    ...Object.entries(DURATION_UNITS).map(([name, unit]) =>
      method(name, [DURATION], ({ nanos }) => intOf(nanos / unit)),
    ),
  ];
}
