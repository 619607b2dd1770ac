import { FolderIndex } from '../model/folder-index.js';
import { type EntryType, Tree } from '../model/tree.js';
import { DiskStorage } from '../system/disk-tree.js';
import { typeOfMode } from './blobs.js';
import type { Repository } from './repository.js';

export interface Listing {
  readonly tracked: ReadonlyMap<string, EntryType>;
  /** Without ignored files. */
  readonly untracked: readonly string[];
}

/** Undefined when git cannot be run. */
export function listWorkTree(repository: Repository): Listing | undefined {
  const output = repository.tryGit(['ls-files', '-z', '-t', '--stage', '--cached', '--others', '--exclude-standard']);
  if (output === undefined) return undefined;
  const tracked = new Map<string, EntryType>();
  const untracked: string[] = [];
  for (const record of output.split('\0')) {
    // An untracked repository is listed as a folder, and `S` marks a file outside a sparse checkout.
    if (record === '' || record.endsWith('/') || record.startsWith('S')) continue;
    if (record.startsWith('?')) untracked.push(record.slice(2));
    else tracked.set(record.slice(record.indexOf('\t') + 1), typeOfMode(record.slice(2, 8)));
  }
  return { tracked, untracked };
}

/** With `changed`, the paths that differ from a commit, the index is trusted for the type of every other path. */
export function workTree(repository: Repository, listing: Listing, changed?: ReadonlyMap<string, unknown>): Tree {
  return new Tree(new WorkTreeStorage(repository.root, listing, changed));
}

class WorkTreeStorage extends DiskStorage {
  private readonly listed: readonly string[];
  private readonly settledFolders: FolderIndex;

  constructor(
    root: string,
    private readonly listing: Listing,
    private readonly changed: ReadonlyMap<string, unknown> | undefined,
  ) {
    super(root);
    const { tracked, untracked } = listing;
    const files = [...tracked.keys()].filter((path) => tracked.get(path) !== 'submodule');
    this.settledFolders = new FolderIndex(changed ? files.filter((path) => !changed.has(path)) : []);
    this.listed = [...files.filter((path) => !changed?.has(path) || super.typeOf(path)), ...untracked].sort();
  }

  override typeOf(path: string): EntryType | undefined {
    const tracked = this.listing.tracked.get(path);
    if (tracked === 'submodule') return super.typeOf(`${path}/.git`) ? super.typeOf(path) : 'submodule';
    if (tracked === 'file' && this.changed?.has(path) === false) return 'file';
    return this.settledFolders.has(path) ? 'directory' : super.typeOf(path);
  }

  override files(): readonly string[] {
    return this.listed;
  }
}
