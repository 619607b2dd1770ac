import { readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { globSync } from 'glob';
import { describe, expect, it } from 'vitest';
import { PROJECT } from './support/bundle.js';

/** From the top. Folders in one row may not import each other. */
const LAYERS = [
  'action cli',
  'github',
  'check',
  'discovery',
  'config',
  'render',
  'policy',
  'compare',
  'report',
  'git',
  'system',
  'lang',
  'kube',
  'yaml',
  'model',
];
const MAY_TOUCH_THE_WORLD = /^(action|cli|github|check|git|system|render\/(helm|remote))\//;
const WORLD = /^node:(fs|child_process|https?|net|dns|os|tls|tty)\b/;

const rank = (file: string) => LAYERS.findIndex((row) => row.split(' ').includes(file.split('/')[0] ?? ''));

const imports = globSync('**/*.ts', { cwd: join(PROJECT, 'src'), posix: true }).flatMap((from) => {
  const text = readFileSync(join(PROJECT, 'src', from), 'utf8');
  return [...text.matchAll(/(?:^(?:import|export|\})[^'\n]*from |^import |\b(?:import|require)\()'([^']+)'/gm)].map(
    ([, name = '']) => ({
      from,
      to: name.startsWith('.') ? posix.join(dirname(from), name) : name,
      isLocal: name.startsWith('.'),
    }),
  );
});

const breaking = (isWrong: (edge: (typeof imports)[number]) => boolean) =>
  imports.filter(isWrong).map(({ from, to }) => `${from} -> ${to}`);

describe('imports', () => {
  it('are found in every layer', () => {
    expect(new Set(imports.map(({ from }) => from.split('/')[0]))).toEqual(new Set(LAYERS.join(' ').split(' ')));
  });

  it('point down the layers', () => {
    const folder = (file: string) => file.split('/')[0];
    expect(
      breaking(({ from, to, isLocal }) => isLocal && folder(from) !== folder(to) && rank(to) <= rank(from)),
    ).toEqual([]);
  });

  it('keep the two engines apart', () => {
    const engine = (file: string) => /^policy\/(classic|cel)\//.exec(file)?.[1];
    expect(breaking(({ from, to }) => !!engine(from) && !!engine(to) && engine(from) !== engine(to))).toEqual([]);
  });

  it("keep GitHub's toolkit in action/ and github/", () => {
    expect(breaking(({ from, to }) => to.startsWith('@actions/') && !/^(action|github)\//.test(from))).toEqual([]);
  });

  it('keep disk, network and processes out of rendering, judging and formatting', () => {
    expect(breaking(({ from, to }) => WORLD.test(to) && !MAY_TOUCH_THE_WORLD.test(from))).toEqual([]);
  });
});
