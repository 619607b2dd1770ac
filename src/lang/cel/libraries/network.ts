import { func, instance, method, type Overload, type Parameter, STRING } from '../overload.js';
import { Address, Network, parseAddress, parseNetwork } from './ip-address.js';
import { parsers, required } from './parsed-types.js';

const AN_ADDRESS = 'an IP address';
const A_NETWORK = 'a network in CIDR notation';

const RANGES = {
  isUnspecified: ['0.0.0.0/32', '::/128'],
  isLoopback: ['127.0.0.0/8', '::1/128'],
  isLinkLocalUnicast: ['169.254.0.0/16', 'fe80::/10'],
};
const MULTICAST_AND_BROADCAST = ['224.0.0.0/4', 'ff00::/8', '255.255.255.255/32'];

function isWithin(address: Address, ranges: readonly string[]): boolean {
  return ranges.some((range) => parseNetwork(range)?.contains(address));
}

function isLinkLocalMulticast(address: Address): boolean {
  // The third digit of an IPv6 multicast address holds flags, and the fourth the scope.
  return address.width === 32 ? isWithin(address, ['224.0.0.0/24']) : ((address.bits >> 112n) & 0xff0fn) === 0xff02n;
}

export function network(): Overload[] {
  const [IP, CIDR] = [instance(Address), instance(Network)];
  const IP_OR_TEXT: Parameter<Address> = (value) =>
    typeof value === 'string' ? required(parseAddress(value), AN_ADDRESS) : IP(value);
  const CIDR_OR_TEXT: Parameter<Network> = (value) =>
    typeof value === 'string' ? required(parseNetwork(value), A_NETWORK) : CIDR(value);
  const notGlobal = [...Object.values(RANGES).flat(), ...MULTICAST_AND_BROADCAST];
  return [
    ...parsers('ip', 'isIP', AN_ADDRESS, parseAddress),
    func('ip.isCanonical', [STRING], (text) => required(parseAddress(text), AN_ADDRESS).plain() === text),
    func('string', [IP], (address) => address.plain()),
    method('family', [IP], ({ width }) => (width === 32 ? 4 : 6)),
    ...Object.entries(RANGES).map(([name, ranges]) => method(name, [IP], (address) => isWithin(address, ranges))),
    method('isLinkLocalMulticast', [IP], isLinkLocalMulticast),
    method('isGlobalUnicast', [IP], (address) => !isWithin(address, notGlobal)),
    ...parsers('cidr', 'isCIDR', A_NETWORK, parseNetwork),
    func('string', [CIDR], (range) => range.plain()),
    method('containsIP', [CIDR, IP_OR_TEXT], (range, address) => range.contains(address)),
    method(
      'containsCIDR',
      [CIDR, CIDR_OR_TEXT],
      (range, inner) => range.length <= inner.length && range.contains(inner.address),
    ),
    method('ip', [CIDR], ({ address }) => address),
    method('masked', [CIDR], ({ address, length }) => new Network(address.masked(length), length)),
    method('prefixLength', [CIDR], ({ length }) => length),
  ];
}
