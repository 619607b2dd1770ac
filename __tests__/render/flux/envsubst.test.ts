import { expect, test } from 'vitest';
import { envsubst, SubstitutionError } from '../../../src/render/flux/envsubst.js';

const VARIABLES = { A: 'hello-world.tar.gz', EMPTY: '', PATH: 'a/b/c', UP: 'HELLO', N: '2' };
const expand = (text) => envsubst(text, (name) => ({ value: VARIABLES[name] ?? '' }));

test.each([
  ['${A}', 'hello-world.tar.gz'],
  ['$A and $(A) and $', '$A and $(A) and $'],
  ['$${A} $$ a\\b', '${A} $ a\\b'],
  ['<${NONE}>', '<>'],
  ['${NONE:=x} ${EMPTY:-y} ${NONE=z} ${N:=9}', 'x y z 2'],
  ['${NONE:=${EMPTY:=${N}Gi}}', '2Gi'],
  ['${NONE:=https://a:1/b}', 'https://a:1/b'],
  ['${#UP}', '5'],
  ['${A^} ${PATH^^} ${UP,} ${UP,,}', 'Hello-world.tar.gz A/B/C hELLO hello'],
  ['${UP:1} ${UP:1:2} ${UP:${N}:9} ${UP:9}', 'ELLO EL LLO '],
  ['${A#*.} ${A##*.} ${A%.*} ${A%%.*} ${A#x}', 'tar.gz gz hello-world.tar hello-world hello-world.tar.gz'],
  ['${A/./-} ${A//./-}', 'hello-world-tar.gz hello-world-tar-gz'],
  ['${UP/#HE/$&} ${UP/%LO/} ${UP/#LO/x}', '$&LLO HEL HELLO'],
  ['${PATH//\\//.}', 'a.b.c'],
])('%s', (text, expected) => {
  expect(expand(text)).toBe(expected);
});

test.each(['${', '${}', '${A', '${a.b}', '${ A }', '${A-x}', '${A/x}', '${A:='.repeat(5000)])('refuses %#', (text) => {
  expect(() => expand(text)).toThrow(SubstitutionError);
});

test('does not ask for the variables of a default that is not used', () => {
  const asked = [];
  envsubst('${A:=${B}}', (name) => {
    asked.push(name);
    return { value: 'set' };
  });
  expect(asked).toEqual(['A']);
});
