import { expect, test, vi } from 'vitest';
import { isWithin } from '../../../src/model/repo-path.js';
import type { RenderContext } from '../../../src/render/context.js';
import { inputsOf, renderKustomization } from '../../../src/render/kustomize/index.js';
import { contextOf, partsOf, printed, problems, recordedCases, render, rootOf } from '../../support/kustomize.js';
import { randomKustomization } from '../../support/random-kustomization.js';

const randomTrees = Array.from({ length: 150 }, (_, seed) => ({
  name: `seed ${seed}`,
  files: randomKustomization(seed),
}));
const trees = [...randomTrees, ...recordedCases()];

function renderWatched(files: Record<string, string>) {
  const context = contextOf(files);
  const read = vi.spyOn(context.tree.storage, 'read');
  return { ...renderKustomization(context, rootOf(files)), read: read.mock.calls.map(([path]) => path) };
}

function transitiveInputs(context: RenderContext, root: string) {
  const dirs = new Set([root]);
  const paths: string[] = [];
  for (const dir of dirs) {
    const { files, folders, kustomizations } = inputsOf(context, dir);
    paths.push(...files, ...folders);
    for (const next of kustomizations) dirs.add(next);
  }
  return paths;
}

test('every part of a rendered resource has an origin on a line of a file that was read', () => {
  let parts = 0;
  for (const { name, files } of trees) {
    const { resources, read } = renderWatched(files);
    const lines = new Map(read.map((path) => [path, files[path].split('\n').length]));
    const origins = resources.flatMap(({ node, chain }) => [
      ...chain,
      ...[...partsOf(node)].flatMap(({ origin }) => [origin, ...(origin.via ?? [])]),
    ]);
    expect(
      origins.filter(({ file, line }) => !(line >= 1 && line <= lines.get(file))),
      name,
    ).toEqual([]);
    parts += origins.length;
  }
  expect(parts).toBeGreaterThan(20_000);
});

test('the transitive inputs cover every file that a render reads', () => {
  for (const { name, files } of trees) {
    const inputs = transitiveInputs(contextOf(files), rootOf(files));
    expect(
      renderWatched(files).read.filter((path) => !inputs.some((input) => isWithin(path, input))),
      name,
    ).toEqual([]);
  }
});

test('a root is the same whatever was rendered before it', () => {
  for (const { name, files } of randomTrees) {
    const context = contextOf({
      ...files,
      'other/kustomization.yaml': 'resources: [../two, ../one]\nnamespace: other\nnamePrefix: x-\n',
    });
    renderKustomization(context, 'other');
    const [shared, alone] = [renderKustomization(context, 'app'), render(files)];
    expect(printed(shared) + problems(shared), name).toBe(printed(alone) + problems(alone));
  }
});
