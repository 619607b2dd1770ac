import { ancestryOf, isWithin } from '../model/repo-path.js';
import type { Tree } from '../model/tree.js';
import type { Inputs } from '../render/context.js';

/** Whether something with these inputs reads one of a set of paths, at any depth. */
export type Reach = (inputs: Inputs) => boolean;

export interface KustomizationInputs extends Inputs {
  readonly isComponent: boolean;
}

/** Who reads what, reversed: from a file to the kustomizations that it can affect. */
export class ReadGraph {
  private readonly inputs = new Map<string, KustomizationInputs>();
  private readonly readers = new Map<string, string[]>();
  private readonly folderReaders = new Map<string, string[]>();
  private readonly includers = new Map<string, string[]>();
  private symlinks: readonly string[] | undefined;

  constructor(
    private readonly tree: Tree,
    kustomizations: readonly string[],
    inputsOf: (folder: string) => KustomizationInputs,
  ) {
    // Grows while it is walked, by kustomizations that git does not list, such as those in a submodule.
    const pending = new Set(kustomizations);
    for (const folder of pending) {
      const inputs = inputsOf(folder);
      this.inputs.set(folder, inputs);
      this.register(this.readers, inputs.files, folder);
      this.register(this.folderReaders, inputs.folders, folder);
      this.register(this.includers, inputs.kustomizations, folder);
      for (const included of inputs.kustomizations) {
        const entry = tree.entry(included);
        if (entry.type === 'directory') pending.add(entry.path);
      }
    }
  }

  inputsOf(kustomization: string): KustomizationInputs | undefined {
    return this.inputs.get(kustomization);
  }

  /** Whether a kustomization reads or includes the path. */
  isRead(path: string): boolean {
    if (this.readers.has(path) || this.includers.has(path)) return true;
    return this.folderReaders.size > 0 && [...ancestryOf(path)].some((above) => this.folderReaders.has(above));
  }

  /** The given kustomizations and all that they include. */
  below(kustomizations: Iterable<string>): Set<string> {
    const found = new Set<string>();
    for (const folder of kustomizations) found.add(this.real(folder));
    for (const folder of found) {
      for (const included of this.inputs.get(folder)?.kustomizations ?? []) found.add(this.real(included));
    }
    return found;
  }

  /** `relinked` holds symlinks and submodules that changed: all that is read through them counts too. */
  reachOf(paths: Iterable<string>, relinked: readonly string[] = []): Reach {
    const files = new Set(paths);
    if (relinked.length > 0) {
      // One link may lead through another, so a changed link puts them all in doubt.
      const links = [...relinked, ...this.links()];
      const read = [...this.readers.keys(), ...this.includers.keys(), ...links];
      for (const path of read) if (links.some((link) => isWithin(path, link))) files.add(path);
    }
    let folders: Set<string> | undefined;
    const holdsFile = (folder: string) => {
      folders ??= this.foldersHolding(files);
      return folders.has(folder) || folders.has(this.real(folder)) || relinked.some((link) => isWithin(folder, link));
    };

    const reached = new Set<string>();
    for (const path of files) {
      for (const reader of this.readers.get(path) ?? []) reached.add(reader);
      for (const reader of this.includers.get(path) ?? []) reached.add(reader);
    }
    for (const [folder, readers] of this.folderReaders)
      if (holdsFile(folder)) for (const reader of readers) reached.add(reader);
    for (const folder of reached) for (const includer of this.includers.get(folder) ?? []) reached.add(includer);

    return (inputs) =>
      files.size > 0 &&
      (inputs.kustomizations.some((folder) => reached.has(this.real(folder)) || files.has(folder)) ||
        inputs.files.some((path) => files.has(path) || files.has(this.real(path))) ||
        inputs.folders.some(holdsFile));
  }

  /** A folder holds a file also when a symlink in it leads there. */
  private foldersHolding(files: ReadonlySet<string>): Set<string> {
    const folders = new Set<string>();
    for (const path of files) for (const above of ancestryOf(path)) folders.add(above);
    for (const link of this.links().filter((path) => folders.has(this.real(path)))) {
      for (const above of ancestryOf(link)) folders.add(above);
    }
    return folders;
  }

  private links(): readonly string[] {
    this.symlinks ??= this.tree.files().filter((path) => this.tree.storage.typeOf(path) === 'symlink');
    return this.symlinks;
  }

  private real(path: string): string {
    const entry = this.tree.entry(path);
    return entry.type === 'submodule' ? path : entry.path;
  }

  private register(index: Map<string, string[]>, paths: readonly string[], reader: string): void {
    for (const path of paths) {
      const real = this.real(path);
      for (const key of real === path ? [path] : [path, real]) {
        const readers = index.get(key);
        if (readers) readers.push(reader);
        else index.set(key, [reader]);
      }
    }
  }
}
