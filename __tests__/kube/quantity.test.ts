import { expect, it } from 'vitest';
import { compareQuantities, formatQuantity, parseQuantity, quantityAsInteger } from '../../src/kube/quantity.js';
import { seeded } from '../support/random.js';

it.each([
  ['0.5', '500m'],
  ['1000m', '1'],
  ['1.5Gi', '1536Mi'],
  ['1024Mi', '1Gi'],
  ['0.5Ki', '512'],
  ['0.1Ki', '102400m'],
  ['12000', '12k'],
  ['12e4', '120e3'],
  ['1E', '1E'],
  ['1E3', '1e3'],
  ['-0.1n', '-1n'],
  ['1e-99999999999', '1e-9'],
  ['100Ei', '9223372036854775807'],
  ['Gi', '0'],
])('writes %s as %s', (text, canonical) => expect(formatQuantity(parseQuantity(text))).toBe(canonical));

it.each(['', '1K', '1gi', '1 Gi', '1.2.3', '1e', '0x10', '1e999999999'])('refuses "%s"', (text) => {
  expect(parseQuantity(text)).toBeUndefined();
});

it('compares exactly', () => {
  expect(compareQuantities(parseQuantity('9007199254740993'), parseQuantity('8Pi'))).toBe(1);
  expect(compareQuantities(parseQuantity('1Gi'), parseQuantity('1073741824000m'))).toBe(0);
});

it('is an integer only when whole and within 64 bits', () => {
  expect(['2k', '1500m', '10E'].map((text) => quantityAsInteger(parseQuantity(text)))).toEqual([
    2000n,
    undefined,
    undefined,
  ]);
});

it('keeps its value through its canonical text', () => {
  const { below, pick } = seeded(1);
  for (let round = 0; round < 2000; round++) {
    const text = `${pick(['', '-'])}${below(5000)}${pick(['', `.${below(1000)}`])}${pick(['', 'n', 'm', 'k', 'E', 'Ki', 'Gi', 'e7', 'e-4'])}`;
    expect(parseQuantity(formatQuantity(parseQuantity(text))).nanos, text).toBe(parseQuantity(text).nanos);
  }
});
