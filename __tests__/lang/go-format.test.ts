import { expect, it } from 'vitest';
import { compareText, goDecimal, goFloat, goJson, goText, parseGoFloat } from '../../src/lang/go-format.js';

it.each([
  [999_999, '999999', '999999'],
  [30_000_000, '3e+07', '30000000'],
  [-1_234_567.5, '-1.2345675e+06', '-1234567.5'],
  [0.0001, '0.0001', '0.0001'],
  [1.5e-7, '1.5e-07', '0.00000015'],
  [1.2e22, '1.2e+22', '12000000000000000000000'],
])('prints %d as %s, or %s with no exponent', (value, general, decimal) => {
  expect([goFloat(value), goDecimal(value)]).toEqual([general, decimal]);
});

it('prints collections with sorted keys', () => {
  const value = { b: [1, null, true], a: '<&>' };
  expect(goText(value)).toBe('map[a:<&> b:[1 <nil> true]]');
  expect(goJson(value)).toBe('{"a":"\\u003c\\u0026\\u003e","b":[1,null,true]}');
});

it('orders text by code point', () => {
  expect(['\u{1f600}', '\uffff', 'ab', 'a', 'B'].sort(compareText)).toEqual(['B', 'a', 'ab', '\uffff', '\u{1f600}']);
});

it('reads only whole floats', () => {
  expect(['1e3', '.5', '-Inf', '', ' 1', '1x', '1e999'].map(parseGoFloat)).toEqual([
    1000,
    0.5,
    -Infinity,
    ...Array(4).fill(undefined),
  ]);
});
