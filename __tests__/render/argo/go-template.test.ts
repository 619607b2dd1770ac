import { expect, test } from 'vitest';
import { runTemplate } from '../../../src/render/argo/go-template.js';
import { TemplateError } from '../../../src/render/argo/go-template-syntax.js';
import { TEMPLATE_CASES, TEMPLATE_DATA } from '../../support/go-template-cases.js';

const run = (text) => runTemplate(text, TEMPLATE_DATA, false);

test.each(TEMPLATE_CASES)('%s', (text, expected) => {
  expect(run(text)).toBe(expected);
});

test('a missing key prints as Go prints it, even one that objects inherit', () => {
  expect(run('{{ .absent }} {{ .constructor }}')).toBe('<no value> <no value>');
});

test.each([
  '{{ .name',
  '{{ if .name }}',
  '{{ end }}',
  '{{ (.name }}',
  '{{ .name | }}',
  '{{ .a-b }}',
  '{{ $x }}',
  '{{ index .items 5 }}',
  `{{ ${'('.repeat(5000)} }}`,
  `${'{{ range $.items }}'.repeat(40)}${'{{ end }}'.repeat(40)}`,
  `{{ $x := list 1 }}${'{{ $x = list $x $x }}'.repeat(60)}{{ $x }}`,
])('refuses %#', (text) => {
  expect(() => run(text)).toThrow(TemplateError);
});
