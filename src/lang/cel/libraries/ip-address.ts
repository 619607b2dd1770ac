import { Opaque, type Value } from '../values.js';

export class Address extends Opaque {
  readonly typeName = 'net.IP';

  constructor(
    readonly bits: bigint,
    readonly width: 32 | 128,
  ) {
    super();
  }

  /** The address with all but its first bits cleared. */
  masked(length: number): Address {
    const rest = BigInt(this.width - length);
    return new Address((this.bits >> rest) << rest, this.width);
  }

  override equals(other: Value): boolean {
    return other instanceof Address && other.bits === this.bits && other.width === this.width;
  }

  /** The canonical text of RFC 5952: lower case, with the first longest run of zero groups left out. */
  override plain(): string {
    if (this.width === 32) return [24n, 16n, 8n, 0n].map((shift) => (this.bits >> shift) & 255n).join('.');
    const groups = Array.from({ length: 8 }, (_, index) => (this.bits >> BigInt(112 - 16 * index)) & 0xffffn);
    const text = `:${groups.map((group) => group.toString(16)).join(':')}:`;
    for (let count = 8; count >= 2; count--) {
      const zeros = `:${'0:'.repeat(count)}`;
      if (text.includes(zeros)) return text.replace(zeros, '::').replace(/^:(?!:)|(?<!:):$/g, '');
    }
    return text.slice(1, -1);
  }
}

export class Network extends Opaque {
  readonly typeName = 'net.CIDR';

  constructor(
    readonly address: Address,
    readonly length: number,
  ) {
    super();
  }

  contains(other: Address): boolean {
    return other.width === this.address.width && other.masked(this.length).equals(this.address.masked(this.length));
  }

  override equals(other: Value): boolean {
    return other instanceof Network && other.length === this.length && other.address.equals(this.address);
  }

  override plain(): string {
    return `${this.address.plain()}/${this.length}`;
  }
}

const SMALL_NUMBER = /^(?:0|[1-9]\d{0,2})$/;

function parseVersion4(text: string): bigint | undefined {
  const parts = text.split('.');
  if (parts.length !== 4 || !parts.every((part) => SMALL_NUMBER.test(part) && Number(part) < 256)) return undefined;
  return parts.reduce((bits, part) => (bits << 8n) | BigInt(part), 0n);
}

function parseVersion6(text: string): bigint | undefined {
  const lastGroup = text.lastIndexOf(':') + 1;
  const tail = parseVersion4(text.slice(lastGroup));
  const hex =
    tail === undefined
      ? text
      : `${text.slice(0, lastGroup)}${(tail >> 16n).toString(16)}:${(tail & 0xffffn).toString(16)}`;
  const [before = [], after, extra] = hex.split('::').map((half) => (half === '' ? [] : half.split(':')));
  const omitted = 8 - before.length - (after?.length ?? 0);
  if (extra || (after ? omitted < 1 : omitted !== 0)) return undefined;
  const groups = [...before, ...Array.from({ length: omitted }, () => '0'), ...(after ?? [])];
  if (!groups.every((group) => /^[\da-f]{1,4}$/i.test(group))) return undefined;
  return groups.reduce((bits, group) => (bits << 16n) | BigInt(`0x${group}`), 0n);
}

/** As strict as Kubernetes: no leading zeros, no zone, and no IPv4 address mapped into IPv6. */
export function parseAddress(text: string, allowsMapped = false): Address | undefined {
  const width = text.includes(':') ? 128 : 32;
  const bits = width === 32 ? parseVersion4(text) : parseVersion6(text);
  return bits === undefined || (bits >> 32n === 0xffffn && !allowsMapped) ? undefined : new Address(bits, width);
}

export function parseNetwork(text: string): Network | undefined {
  const [start = '', length = '', extra] = text.split('/');
  const address = parseAddress(start);
  if (!address || extra !== undefined || !SMALL_NUMBER.test(length) || Number(length) > address.width) return undefined;
  return new Network(address, Number(length));
}
