import { NANOS_PER_SECOND } from '../../../kube/duration.js';
import { CelError } from '../errors.js';
import { INT_LIMIT, Opaque, type Value } from '../values.js';

/** The years 1 to 9999. */
export const FIRST_SECOND = -62_135_596_800n;
const LAST_SECOND = 253_402_300_799n;

function fractionText(nanos: bigint): string {
  return nanos === 0n ? '' : `.${String(nanos).padStart(9, '0').replace(/0+$/, '')}`;
}

export class Duration extends Opaque {
  readonly typeName = 'google.protobuf.Duration';

  constructor(readonly nanos: bigint) {
    super();
    if (nanos >= INT_LIMIT || nanos < -INT_LIMIT) throw new CelError('duration overflow');
  }

  override equals(other: Value): boolean {
    return other instanceof Duration && other.nanos === this.nanos;
  }

  override plain(): string {
    const size = this.nanos < 0n ? -this.nanos : this.nanos;
    return `${this.nanos < 0n ? '-' : ''}${size / NANOS_PER_SECOND}${fractionText(size % NANOS_PER_SECOND)}s`;
  }
}

export class Timestamp extends Opaque {
  readonly typeName = 'google.protobuf.Timestamp';
  /** Whole seconds since 1970, and the nanoseconds after them. */
  readonly seconds: number;
  readonly fraction: bigint;

  /** `offset` is the zone in which it was written, in seconds east of UTC. It shows only in the text. */
  constructor(
    readonly nanos: bigint,
    readonly offset = 0,
  ) {
    super();
    this.fraction = ((nanos % NANOS_PER_SECOND) + NANOS_PER_SECOND) % NANOS_PER_SECOND;
    const seconds = (nanos - this.fraction) / NANOS_PER_SECOND;
    if (seconds < FIRST_SECOND || seconds > LAST_SECOND) throw new CelError('timestamp overflow');
    this.seconds = Number(seconds);
  }

  /** A date whose UTC fields show the clock at that offset. */
  clockAt(offset: number): Date {
    return new Date((this.seconds + offset) * 1000);
  }

  override equals(other: Value): boolean {
    return other instanceof Timestamp && other.nanos === this.nanos;
  }

  override plain(): string {
    const size = new Date(Math.abs(this.offset) * 1000).toISOString().slice(11, 16);
    const zone = this.offset === 0 ? 'Z' : (this.offset < 0 ? '-' : '+') + size;
    return this.clockAt(this.offset).toISOString().slice(0, -5) + fractionText(this.fraction) + zone;
  }
}
