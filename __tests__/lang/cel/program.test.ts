import { describe, expect, it } from 'vitest';
import {
  CelCostError,
  CelError,
  CelUnknownError,
  func,
  instance,
  method,
  Opaque,
  STRING,
  Struct,
  Variables,
} from '../../../src/lang/cel/index.js';
import { compile, evaluate, thrownBy } from './evaluation.js';

describe('plain JSON', () => {
  it('is read in place', () => {
    const object = { spec: { list: [1] } };
    expect(compile('object.spec').run({ object })).toBe(object.spec);
  });

  it('has ints for whole numbers and doubles for the rest', () => {
    const object = [3, 1.5, 1e18, 1e19];
    expect(evaluate('object.map(n, type(n) == int)', object)).toEqual([true, false, true, false]);
    expect(evaluate('[object[0] / 2, string(object[2] + 1)]', object)).toEqual([1, '1000000000000000001']);
    expect(() => evaluate('object[0] * 1.5', object)).toThrow('no such overload: *(int, double)');
  });

  it('has no inherited keys', () => {
    expect(evaluate("[has(object.constructor), 'toString' in object, object.?__proto__.hasValue()]")).toEqual([
      false,
      false,
      false,
    ]);
    expect(JSON.stringify(evaluate("{'__proto__': {'a': 1}}"))).toBe('{"__proto__":{"a":1}}');
  });

  it('tells a null field from a missing one', () => {
    expect(evaluate('[has(object.a), object.a == null, object.?a.orValue(1)]', { a: null })).toEqual([
      true,
      true,
      null,
    ]);
    expect(() => evaluate('object.b')).toThrow('no such key: b');
  });
});

describe('results', () => {
  it('become JSON', () => {
    expect(evaluate("[2.0, 3u, b'a', duration('1m'), quantity('1024Mi'), optional.of(1)]")).toEqual([
      2,
      3,
      'YQ==',
      '60s',
      '1Gi',
      1,
    ]);
  });

  it.each(['int', '0.0 / 0.0', "{1: 'a'}", 'optional.none()'])('cannot hold %s', (text) => {
    expect(() => evaluate(text)).toThrow(CelError);
  });

  it('may be objects and patches', () => {
    const options = { mutation: true };
    const text = "Object{spec: Object.spec{containers: [Object.spec.containers{name: 'a', ?image: object.?image}]}}";
    expect(evaluate(text, {}, options)).toEqual({ spec: { containers: [{ name: 'a' }] } });
    const patch = compile("JSONPatch{op: 'remove', path: '/' + jsonpatch.escapeKey('a/~b')}", options).run({});
    expect(patch).toEqual(new Struct('JSONPatch', { op: 'remove', path: '/a~1~0b' }));
  });
});

describe('the host', () => {
  class Greeter extends Opaque {
    typeName = 'Greeter';
  }
  const needsNetwork = () => {
    throw new CelUnknownError('needs the network');
  };
  const functions = [
    method('Greet', [instance(Greeter), STRING], (_, name) => `hello ${name}`),
    func('net.ask', [], needsNetwork),
  ];

  it('adds values with methods', () => {
    expect(evaluate("object.Greet('you')", new Greeter(), { functions })).toBe('hello you');
    expect(() => evaluate("object.Greet('you')", {}, { functions })).toThrow('no such overload: Greet(map, string)');
  });

  it.each([
    'net.ask() || true',
    '!(net.ask() && false)',
    '[0, 1].exists(n, n == 1 || net.ask())',
    'cel.bind(x, net.ask(), true)',
  ])('has its unknowns absorbed in %s', (text) => expect(evaluate(text, {}, { functions })).toBe(true));

  it.each(['object.a || net.ask()', 'net.ask() && object.a', '[0, 1].all(n, n == 0 ? object.a : net.ask())'])(
    'has its unknowns outrank errors in %s',
    (text) => expect(() => evaluate(text, {}, { functions })).toThrow(CelUnknownError),
  );
});

describe('variables', () => {
  function run(text, definitions) {
    const calls = [];
    const functions = [func('note', [STRING], (name) => calls.push(name))];
    const programs = new Map(Object.entries(definitions).map(([name, body]) => [name, compile(body, { functions })]));
    const bindings = {};
    bindings.variables = new Variables(programs, bindings);
    return { result: compile(text).run(bindings), calls };
  }

  it('are evaluated when used, and once', () => {
    const definitions = { a: "note('a')", b: 'variables.a + 1', unused: "note('unused')", bad: "note('bad') / 0" };
    const text = 'variables.bad == 1 || variables.bad == 2 || variables.a + variables.b == 5';
    expect(run(text, definitions)).toEqual({ result: true, calls: ['bad', 'a'] });
  });

  it('may not depend on themselves', () => {
    expect(() => run('variables.a', { a: 'variables.b', b: 'variables.a' })).toThrow('depends on itself');
  });
});

describe('the cost budget', () => {
  const doubled = (start, twice, last) => `[${start}]${`.map(x, ${twice})`.repeat(60)}.map(x, ${last})`;

  it.each([
    ['nested loops', 'cel.bind(l, lists.range(1000), l.all(a, l.all(b, l.all(c, true)))) || true'],
    ['absorbed errors', 'cel.bind(l, lists.range(2000), l.exists(a, l.exists(b, object.nope)))'],
    ['a huge range', 'lists.range(9000000000000)'],
    ['a growing string', doubled("'a'", 'x + x', 'x')],
    ['a growing list', doubled('[1]', 'x + x', 'x')],
    ['growing replacements', doubled("'aa'", "x.replace('a', x)", 'x')],
    ['comparing a shared tree', doubled('1', '[x, x]', 'x == x')],
    ['flattening a shared tree', doubled('1', '[x, x]', 'x.flatten(99)')],
    ['formatting a shared tree', doubled('1', '[x, x]', "'%s'.format([x])")],
    ['converting a shared tree', doubled('1', '[x, x]', 'x')],
  ])('ends %s', (_, text) => {
    const error = thrownBy(() => evaluate(text));
    expect(error).toBeInstanceOf(CelCostError);
    expect(error.message).toContain('cost limit exceeded');
  });

  it('is whole again for each run', () => {
    const program = compile('size(lists.range(1000).map(a, lists.range(2000)[0]))');
    expect([program.run({}), program.run({}), program.run({})]).toEqual([1000, 1000, 1000]);
  });
});
