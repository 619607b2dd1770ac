import { describe, expect, it } from 'vitest';
import { CelCompileError } from '../../../src/lang/cel/index.js';
import { compile, evaluate, thrownBy } from './evaluation.js';

/** `^` marks where the error is. */
function expectError(marked, message, options?, members?) {
  const error = thrownBy(() => compile(marked.replace('^', ''), options, members));
  expect(error).toBeInstanceOf(CelCompileError);
  expect(error.message).toContain(message);
  expect(error.offset).toBe(marked.indexOf('^'));
}

describe('syntax errors', () => {
  it.each([
    ['^', 'expected a value, but found the end'],
    ['object.a &&^\n', 'expected a value, but found the end'],
    ['object.a ^= 1', 'Did you mean "=="?'],
    ['object.a ^and true', 'expected an operator, but found "and"'],
    ["object.a == ^'x", "no closing '"],
    ["'a^\\.b'", 'raw string'],
    ["'^\\ud800'", 'not a valid character'],
    ['(1 + 2^', 'expected ")"'],
    ['[1 ^2]', 'expected "," or "]"'],
    ['size(1,^)', 'expected a value'],
    ['object.^in', 'expected a field name'],
    ['[1].all(^namespace, true)', 'reserved word'],
    ['^9223372036854775808', 'out of range'],
    ['^1e999', 'out of range'],
    ['true ? 1^', 'expected ":"'],
  ])('%j', (marked, message) => expectError(marked, message));

  it('accepts comments, trailing commas and reserved words as fields', () => {
    expect(evaluate("[{'a': object.namespace,},] // why", { namespace: 'n' })).toEqual([{ a: 'n' }]);
  });

  it.each([
    ['brackets', '['.repeat(30_000)],
    ['sums', `1${'+1'.repeat(30_000)}`],
    ['fields', `object${'.a'.repeat(30_000)}`],
    ['conditions', `${'true?1:'.repeat(10_000)}1`],
  ])('refuses endlessly nested %s', (_, text) => {
    expect(() => compile(text)).toThrow('nested too deeply');
  });

  it('takes a long chain of alternatives', () => {
    expect(evaluate(`${'false||'.repeat(10_000)}true`)).toBe(true);
  });
});

describe('names', () => {
  it.each([
    ['^objct.spec', 'Unknown name "objct". Did you mean "object"?'],
    ['[1].all(x, true) && ^x', 'Unknown name "x"'],
    ['^constructor', 'Unknown name'],
    ["'a'.^startswith('a')", 'Did you mean "startsWith"?'],
    ["^startsWith('a', 'b')", 'Write _.startsWith(_)'],
    ['sets.^contain([], [])', 'Did you mean "sets.contains"?'],
    ['[1].^all(true)', 'Write _.all(item, condition)'],
    ['[1].all(^1, true)', 'simple name'],
    ["^has(object['a'])", "write 'b' in a"],
    ['^Object{}', 'only be used in a mutation'],
  ])('%s', (marked, message) => expectError(marked, message));

  it('closes a variable to its members', () => {
    expectError('variables.^alowed', 'Did you mean "allowed"?', {}, { variables: ['allowed'] });
    expect(compile("[{'x': 1}].map(variables, variables.x)", {}, { variables: [] }).run({})).toEqual([1]);
  });

  it("keeps Kyverno's functions out of the Kubernetes set", () => {
    expectError("^sha256('a')", 'Unknown function', { libraries: 'kubernetes' });
  });

  it('lets a loop variable shadow a type or share a name with a function', () => {
    expect(evaluate("['a'].map(type, ['b'].map(image, type + image + image('c/d').tag()))")).toEqual([['ablatest']]);
  });

  it('tells which variables are read', () => {
    expect([...compile('[1].all(object, object == params.a)').reads]).toEqual(['params']);
  });

  it('knows the types of mutations', () => {
    expectError("JSONPatch{^pth: '/'}", 'Did you mean "path"?', { mutation: true });
    expectError('^Objects{}', 'Did you mean "Object"?', { mutation: true });
  });
});

describe('homogeneous literals', () => {
  const options = { homogeneousLiterals: true, untyped: ['object'], mutation: true };

  it.each(["[1, ^'a']", '[1, ^1.0]', "{'a': 1, 'b': ^'x'}", "{'a': 1, ^2: 1}", '[dyn(1), ^1]', "[object.a, ^'a']"])(
    'rejects %s',
    (marked) => expectError(marked, 'dyn()', options),
  );

  it('rejects an optional that is compared without being unwrapped', () => {
    expectError("object.?a.b ^!= 'x'", 'orValue()', options);
  });

  it.each([
    "object.?a == optional.of('x') && object.?a.orValue('') == 'x' && object.?a != dyn(1)",
    "[dyn(1), dyn('a'), object.a]",
    "[object.a + 'x', 'a']",
    "[params.a, 'a']",
    "[{'a': 'b'}].map(object, [object.a, 'a'])",
    "[[], ['a']]",
    "'%d %s'.format([1, 'a'])",
    "Object{a: 1, b: 'x'}",
    "[?optional.of('a'), 'b']",
  ])('accepts %s', (text) => {
    expect(() => compile(text, options)).not.toThrow();
  });
});
