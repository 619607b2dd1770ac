import { describe, expect, it } from 'vitest';
import { parseAllDocuments, stringify } from 'yaml';
import { InputError } from '../../src/model/diagnostic.js';
import { nodeAt, originAt } from '../../src/model/node.js';
import { type Dialect, parseEmbedded, parseYaml } from '../../src/yaml/read.js';
import { seeded } from '../support/random.js';

const parse = (text: string, dialect: Dialect = 'kustomize') => parseYaml(text, { file: 'f.yaml', line: 1 }, dialect);
const values = (text: string, dialect?: Dialect) => parse(text, dialect).documents.map(({ value }) => value);

function faultOf(text: string) {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${error.diagnostic.code}:${error.diagnostic.location.line}`;
  }
}

describe('values', () => {
  it.each([
    [
      'a: [0755, 0o17, 0x1F, 0b11, 1_000, 089, 1e3, .5, "1", 1:30, 1.2.3]',
      { a: [493, 15, 31, 3, 1000, 89, 1000, 0.5, '1', '1:30', '1.2.3'] },
    ],
    ['a:\n- b:\n  c: ~\n- - x\n-\n', { a: [{ b: null, c: null }, ['x'], null] }],
    ['a: one\n  two\n\n  three # c\nb: x#y', { a: 'one two\nthree', b: 'x#y' }],
    [
      'a: |+\n  x\n\nb: >-\n  x\n  y\n\n   z\nc: |2\n    x\nd: |\n  x',
      { a: 'x\n\n', b: 'x y\n\n z', c: '  x\n', d: 'x' },
    ],
    ["a: \"\\u00e9\\x41\\\n   b\"\nb: 'it''s'", { a: 'éAb', b: "it's" }],
    ['a:\n  b: [1,\n2]\n  c: "x\ny"', { a: { b: [1, 2], c: 'x y' } }],
    ['{\n\t"a":{"b":[1,true,null]}\n}', { a: { b: [1, true, null] } }],
    [
      'a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}',
      { a: { x: 1, y: 1 }, b: { y: 2, z: 2 }, c: { x: 3, y: 1, z: 2 } },
    ],
    ['a: !!str 1\nb: !!binary aGk=\nc: !!int "3"', { a: '1', b: 'hi', c: 3 }],
    ['%YAML 1.1\n---\n? a\n: [b: c]\n', { a: [{ b: 'c' }] }],
    ['--- {a: 1}\n...\n---\n# nothing\n', { a: 1 }],
  ])('reads %j', (text, expected) => {
    expect(values(text)).toEqual([expected]);
  });

  it('follows each dialect', () => {
    const text = 'on: yes\nday: 2001-01-01';
    expect(values(text, 'kustomize')).toEqual([{ on: 'yes', day: '2001-01-01T00:00:00Z' }]);
    expect(values(text, 'kubectl')).toEqual([{ true: true, day: '2001-01-01' }]);
  });

  it('keeps __proto__ as a key', () => {
    expect(JSON.stringify(values('__proto__: {a: 1}'))).toBe('[{"__proto__":{"a":1}}]');
  });

  it('lists duplicate and non-string keys', () => {
    expect(parse('a: 1\na: 2\n3: x').oddKeys.map(({ problem, origin }) => `${problem}:${origin.line}`)).toEqual([
      'duplicate:2',
      'non-string:3',
    ]);
  });
});

describe('origins', () => {
  const [, document] = parse(
    'x: 1\n---\nspec:\n  items:\n    - name: a\n      image:\n        b\n  patch: |\n    one: 1\n    two: 2\n',
  ).documents;

  it("are a value's key, an item's first line, and the nearest parent of what is missing", () => {
    const paths = [
      ['spec', 'items', 0],
      ['spec', 'items', 0, 'image'],
      ['spec', 'nope', 'deeper'],
    ];
    expect(paths.map((path) => document && originAt(document, ...path).line)).toEqual([5, 6, 3]);
  });

  it('reach into YAML that is written in a block scalar', () => {
    const patch = nodeAt(document, 'spec', 'patch');
    expect(patch?.kind === 'scalar' && nodeAt(parseEmbedded(patch, 'kubectl').documents[0], 'two')?.origin.line).toBe(
      10,
    );
  });
});

describe('bad input', () => {
  const bomb = Array.from(
    { length: 9 },
    (_, level) => `k${level}: &k${level} [${Array(10).fill(level === 0 ? 'x' : `*k${level - 1}`)}]`,
  ).join('\n');

  it.each(
    [
      ['a: 1\n\tb: 2', 'invalid-yaml:2'],
      ['a:\n    b: 1\n  c: 2', 'invalid-yaml:3'],
      ['a: 1\nb: "open\nc: 2\n', 'invalid-yaml:2'],
      ['a: 1\nb: [1, 2\nc: 2\n', 'invalid-yaml:2'],
      ['a: 1\nb: c: d', 'invalid-yaml:2'],
      ['a: [1,\n2]\nb: 1\nc: d: e', 'invalid-yaml:4'],
      ['a: 1\nb: {{ .Values.x }}', 'invalid-yaml:2'],
      ['a: &a [*a]', 'invalid-yaml:1'],
      ['a: 1\n<<: 2', 'invalid-yaml:2'],
      ['a: 1\nb: \u0007', 'invalid-yaml:2'],
      [bomb, 'limit-exceeded:6'],
      ['['.repeat(100_000), 'limit-exceeded:1'],
      [`? a\n: ${'['.repeat(5000)}${']'.repeat(5000)}`, 'limit-exceeded:2'],
      [`${'- '.repeat(100_000)}x`, 'limit-exceeded:1'],
      [`a: [${'1,'.repeat(1_600_000)}]`, 'limit-exceeded:1'],
    ].map(([text = '', expected]) => ({ name: JSON.stringify(text.slice(0, 30)), text, expected })),
  )('$name gives $expected', ({ text, expected }) => {
    expect(faultOf(text)).toBe(expected);
  });
});

describe('the fast reader', () => {
  const PIECES = [
    'a',
    'b c',
    ' ',
    '\n',
    ': ',
    ' #',
    '"',
    "'",
    '\\',
    '- ',
    '{',
    ']',
    ',',
    'é',
    '\t',
    '|',
    '&',
    '*',
    'word '.repeat(20),
  ];

  it('reads what the library writes, in every style', () => {
    const random = seeded(1);
    const text = () => `x${Array.from({ length: random.below(6) }, () => random.pick(PIECES)).join('')}`;
    const value = (depth: number): unknown => {
      const children = Array.from({ length: depth > 0 ? random.below(4) : 0 }, () => value(depth - 1));
      return random.pick([
        text(),
        random.below(99),
        null,
        children,
        Object.fromEntries(children.map((child) => [text(), child])),
      ]);
    };
    for (let round = 0; round < 2000; round++) {
      const written = stringify(
        { top: value(3) },
        {
          defaultStringType: random.pick([
            'PLAIN',
            'QUOTE_SINGLE',
            'QUOTE_DOUBLE',
            'BLOCK_LITERAL',
            'BLOCK_FOLDED',
          ] as const),
          defaultKeyType: 'PLAIN',
          collectionStyle: random.pick(['block', 'flow'] as const),
          indentSeq: random.pick([true, false]),
          lineWidth: random.pick([30, 80]),
        },
      );
      const [reference] = parseAllDocuments(written);
      if (reference?.errors.length === 0) expect(values(written), written).toEqual([reference.toJS()]);
    }
  });

  it('answers any text with values or a diagnostic', () => {
    const random = seeded(2);
    const pieces = [...PIECES, '[', '}', '? ', '!!str ', '---\n', '...', '<<', '>', '%', '\n  ', 'k: ', '&a ', '*a'];
    for (let round = 0; round < 5000; round++) {
      const text = Array.from({ length: random.below(12) }, () => random.pick(pieces)).join('');
      expect(() => faultOf(text), text).not.toThrow();
    }
  });
});

describe('text that only the library explains', () => {
  it('names a no-break space after a key', () => {
    const text = 'a: 1\nb:\u00a02\nc: 3\n';
    expect(faultOf(text)).toBe('invalid-yaml:2');
    expect(() => parse(text)).toThrow(/no-break space/);
  });

  it('is refused when it has too many tokens to read in little memory', () => {
    const withItems = (count: number) => `a: [b: c, ${'1,'.repeat(count)}]\n`;
    expect(values(withItems(2))).toEqual([{ a: [{ b: 'c' }, 1, 1] }]);
    expect(faultOf(withItems(50_000))).toBe('invalid-yaml:1');
  });
});
