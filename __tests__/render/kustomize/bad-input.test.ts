import { describe, expect, test } from 'vitest';
import { renderKustomization } from '../../../src/render/kustomize/index.js';
import { contextOf, printed, problems, render } from '../../support/kustomize.js';

const POD = 'apiVersion: v1\nkind: Pod\nmetadata:\n  name: p\nspec:\n  a: bc\n';
const range = (length: number) => Array.from({ length }, (_, index) => index);

describe('limit-exceeded', () => {
  /** Each level lists the next twice, through two folders of its own. */
  const diamonds = (field: string, header: string, extra: (side: string) => string) =>
    Object.fromEntries([
      ...range(30).flatMap((level) => [
        [`${level}/kustomization.yaml`, `${header}${field}: [../a${level}, ../b${level}]`],
        ...['a', 'b'].map((side) => [
          `${side}${level}/kustomization.yaml`,
          `${header}${field}: [../${level + 1}]\n${extra(side)}`,
        ]),
      ]),
      ['30/kustomization.yaml', `${header}resources: [${header ? '' : 'pod.yaml'}]`],
      ['30/pod.yaml', POD],
      ['app/kustomization.yaml', `${field}: [../0]`],
    ]);
  const onPod = (settings: string) => ({ 'pod.yaml': POD, 'kustomization.yaml': `resources: [pod.yaml]\n${settings}` });
  const copy = (from: string, to: string, options: string) =>
    `- {source: {fieldPath: ${from}}, targets: [{select: {}, fieldPaths: [${to}], options: {${options}}}]}\n`;
  const operations = (lines: string[]) =>
    onPod(`patches:\n- target: {}\n  patch: |\n${lines.map((line) => `    - ${line}\n`).join('')}`);

  test.each([
    ['bases that double', diamonds('resources', '', (side) => `namePrefix: ${side}`)],
    ['components that double', diamonds('components', 'kind: Component\n', () => '')],
    [
      'a long chain',
      Object.fromEntries(range(150).map((n) => [`${n || 'app'}/kustomization.yaml`, `resources: [../${n + 1}]`])),
    ],
    ['copy operations', operations(range(60).map((n) => `{op: copy, from: /spec, path: /spec/k${n}}`))],
    [
      'replacements of a map',
      onPod(
        `replacements:\n${range(60)
          .map((n) => copy('spec', `spec.k${n}`, 'create: true'))
          .join('')}`,
      ),
    ],
    [
      'replacements of a string',
      onPod(`replacements:\n${copy('spec.a', 'spec.a', 'delimiter: /, index: -1').repeat(60)}`),
    ],
    [
      'operations that nest',
      operations(
        range(4).map(
          (n) => `{op: add, path: /spec${'/a'.repeat(n * 99 + 1)}, value: ${'{a: '.repeat(99)}1${'}'.repeat(99)}}`,
        ),
      ),
    ],
  ])('for %s', (_, files) => {
    expect(render(files)).toMatchObject({ resources: [], diagnostics: [{ code: 'limit-exceeded' }] });
  });

  test('but not for empty bases that double, which are built once', () => {
    expect(render({ ...diamonds('resources', '', () => ''), '30/pod.yaml': '' })).toEqual({
      resources: [],
      diagnostics: [],
    });
  });
});

describe('paths', () => {
  const linked = (target: string) => ({
    'pod.yaml': POD,
    'app/kustomization.yaml': 'resources: [link.yaml]',
    'app/link.yaml': { symlink: target },
  });

  test("a symlink does not get a file past the folder's edge, unless the restrictor is off", () => {
    expect(problems(render(linked('../pod.yaml')))).toContain("outside this kustomization's folder");
    expect(printed(renderKustomization({ ...contextOf(linked('../pod.yaml')), loadRestrictor: 'none' }, 'app'))).toBe(
      POD,
    );
  });

  test.each(['../../pod.yaml', '/etc/hosts'])('nothing reads %s', (target) => {
    const rendered = renderKustomization({ ...contextOf(linked(target)), loadRestrictor: 'none' }, 'app');
    expect(problems(rendered)).toContain('outside the repository');
  });

  test('a cycle is found even through a base that was already built', () => {
    const context = contextOf({
      'top/kustomization.yaml': 'resources: []',
      'base/kustomization.yaml': 'resources: [../top]',
      'first/kustomization.yaml': 'resources: [../base]',
      'top/second/kustomization.yaml': 'resources: [../../base]',
    });
    expect(problems(renderKustomization(context, 'first'))).toBe('');
    expect(problems(renderKustomization(context, 'top/second'))).toMatch(/^base\/kustomization.yaml:1: .*cycle/);
  });
});

describe('files as people save them', () => {
  const files = {
    'kustomization.yaml':
      'resources: [pod.yaml]\nconfigMapGenerator: [{name: g, envs: [e.env]}]\npatches:\n- {path: p.json, target: {kind: Pod}}\n',
    'pod.yaml': POD,
    'e.env': '  A=1 \nB=2\n',
    'p.json': '[\n{"op": "add", "path": "/b", "value": 1}]\n',
  };

  test.each(['utf8', 'utf16le'] as const)('%s with a byte order mark and CRLF', (encoding) => {
    const saved = Object.entries(files).map(([path, text]) => [
      path,
      Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, encoding),
    ]);
    expect(printed(render(files))).toContain("A: '1 '");
    expect(printed(render(Object.fromEntries(saved)))).toBe(printed(render(files)));
  });

  test('a file that is not UTF-8 goes to binaryData', () => {
    const rendered = render({
      'kustomization.yaml': 'configMapGenerator: [{name: g, files: [f]}]',
      f: Buffer.from([0xff, 1]),
    });
    expect(rendered.resources[0].node.value.binaryData).toEqual({ f: '/wE=' });
  });
});

test('__proto__ and constructor are ordinary keys', () => {
  const rendered = render({
    'pod.yaml': POD,
    'kustomization.yaml': 'resources: [pod.yaml]\ncommonLabels: {__proto__: a, constructor: b}',
  });
  expect(printed(rendered)).toContain('    __proto__: a\n    constructor: b\n');
  expect(problems(render({ 'kustomization.yaml': 'constructor: a' }))).toContain('no field "constructor"');
});

test.each([
  'secretGenerator: [{name: s, literals: [hunter2]}]',
  'secretGenerator: [{name: s, literals: [a=hunter2, a=hunter2]}]',
  'secretGenerator: [{name: s, literals: [{a: hunter2}]}]',
  'secretGenerator: [{name: s, literals: [a=x]}]\npatches: [{target: {}, patch: "- {op: test, path: /data/a, value: hunter2}"}]',
])('an error does not quote the secret in %s', (text) => {
  const message = problems(render({ 'kustomization.yaml': text }));
  expect(message).toMatch(/^kustomization.yaml:\d: /);
  expect(message).not.toContain('hunter2');
});
