import { InputError } from '../../model/diagnostic.js';
import { stringAt } from '../../model/json.js';
import { itemsAt, type Node } from '../../model/node.js';
import { joinPath, leavesTree } from '../../model/repo-path.js';
import type { Tree } from '../../model/tree.js';
import { readYaml } from '../../yaml/read.js';
import type { Inputs } from '../context.js';

export function isChart(tree: Tree, path: string): boolean {
  return tree.entry(joinPath(path, 'Chart.yaml')).type === 'file';
}

/** The chart's folder, those of its `file://` dependencies, and whatever their symlinks lead to. Never throws. */
export function chartInputs(tree: Tree, path: string): Inputs {
  const folders = new Set([path]);
  const files: string[] = [];
  const visited = new Set<string>();
  const visit = (folder: string): void => {
    if (visited.has(folder)) return;
    visited.add(folder);
    for (const name of tree.names(folder)) {
      const child = joinPath(folder, name);
      const entry = tree.entry(child);
      if (name === 'Chart.yaml') for (const dependency of localDependencies(tree, folder)) folders.add(dependency);
      if (entry.type === 'outside') continue;
      if (entry.type === 'directory' && entry.path === child) visit(child);
      else if (entry.type === 'directory') folders.add(entry.path);
      else if (entry.path !== child) files.push(entry.path);
    }
  };
  for (const folder of folders) visit(tree.entry(folder).path);
  return { files, folders: [...folders], kustomizations: [] };
}

/** The entries of Chart.yaml, or of the requirements.yaml that older charts have. */
export function dependenciesIn(read: (name: string) => Node | undefined): readonly Node[] {
  const declared = itemsAt(read('Chart.yaml'), 'dependencies');
  return declared.length > 0 ? declared : itemsAt(read('requirements.yaml'), 'dependencies');
}

export function localPathOf(dependency: Node, chartFolder: string): string | undefined {
  const repository = stringAt(dependency.value, 'repository');
  return repository?.startsWith('file://') ? joinPath(chartFolder, repository.slice('file://'.length)) : undefined;
}

function localDependencies(tree: Tree, folder: string): string[] {
  const read = (name: string) => {
    const file = tree.read(joinPath(folder, name));
    return file?.text.includes('file://') ? readYaml(file, 'kubectl').documents[0] : undefined;
  };
  try {
    const paths = dependenciesIn(read).flatMap((dependency) => localPathOf(dependency, folder) ?? []);
    return paths.filter((path) => !leavesTree(path));
  } catch (error) {
    // Rendering reports it.
    if (error instanceof InputError) return [];
    throw error;
  }
}
