import { type EntryType, Tree } from '../model/tree.js';
import { DiskStorage } from '../system/disk-tree.js';
import { typeOfMode } from './blobs.js';
import type { Repository } from './repository.js';

export interface Listing {
  /** Tracked regular files. */
  readonly files: ReadonlySet<string>;
  /** Tracked symlinks and submodules. */
  readonly links: ReadonlyMap<string, EntryType>;
  /** Without ignored files. */
  readonly untracked: readonly string[];
  /** Tracked files that a sparse checkout may have left out. */
  readonly sparse: readonly string[];
}

/** Undefined when git cannot be run. */
export function listWorkTree(repository: Repository): Listing | undefined {
  const output = repository.tryGit(['ls-files', '-z', '-t', '--stage', '--cached', '--others', '--exclude-standard']);
  if (output === undefined) return undefined;
  const [files, links] = [new Set<string>(), new Map<string, EntryType>()];
  const untracked: string[] = [];
  const sparse: string[] = [];
  for (const record of output.split('\0')) {
    const path = record.slice(record[0] === '?' ? 2 : record.indexOf('\t') + 1);
    // An untracked repository is listed as a folder.
    if (path === '' || path.endsWith('/')) continue;
    if (record[0] === '?') untracked.push(path);
    else if (!record.startsWith('100', 2)) links.set(path, typeOfMode(record.slice(2, 8)));
    else if (record[0] === 'S') sparse.push(path);
    else files.add(path);
  }
  return { files, links, untracked, sparse };
}

/** With `changed`, the paths that differ from a commit, the index is trusted for the type of every other path. */
export function workTree(repository: Repository, listing: Listing, changed?: ReadonlyMap<string, unknown>): Tree {
  return new Tree(new WorkTreeStorage(repository.root, listing, changed));
}

class WorkTreeStorage extends DiskStorage {
  private readonly listed: readonly string[];

  constructor(
    root: string,
    private readonly listing: Listing,
    private readonly changed: ReadonlyMap<string, unknown> | undefined,
  ) {
    super(root);
    const all = [...listing.files, ...listing.links.keys(), ...listing.untracked, ...listing.sparse];
    this.listed = all
      .filter((path) => this.isPlainFile(path) || ['file', 'symlink'].includes(this.typeOf(path) ?? ''))
      .sort();
  }

  isPlainFile(path: string): boolean {
    return this.changed?.has(path) === false && this.listing.files.has(path);
  }

  override typeOf(path: string): EntryType | undefined {
    if (this.isPlainFile(path)) return 'file';
    const isEmptySubmodule = this.listing.links.get(path) === 'submodule' && !super.typeOf(`${path}/.git`);
    return isEmptySubmodule ? 'submodule' : super.typeOf(path);
  }

  override files(): readonly string[] {
    return this.listed;
  }

  override links(): readonly string[] {
    const unstaged = [...(this.changed?.keys() ?? this.listing.untracked)].filter(
      (path) => this.typeOf(path) === 'symlink',
    );
    return [...new Set([...this.listing.links.keys(), ...unstaged])];
  }
}
