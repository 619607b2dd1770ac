import { FolderIndex } from '../model/folder-index.js';
import { LIMITS } from '../model/limits.js';
import { isManifestPath } from '../model/repo-path.js';
import { fileTooLarge, SourceFile } from '../model/source-file.js';
import { type EntryType, type Storage, Tree } from '../model/tree.js';
import { readBlobs, typeOfMode } from './blobs.js';
import type { Repository } from './repository.js';

interface Listed {
  readonly type: EntryType;
  readonly id: string;
  readonly size: number;
}

/** Manifests up to this size are fetched together, since discovery reads them all; any other file costs a process. */
const PREFETCH_BYTES = 1024 * 1024;

/** A commit's files, read from git's objects: nothing is checked out, and `export-ignore` hides nothing. */
export function commitTree(repository: Repository, commit: string, label = (path: string) => path): Tree {
  return new Tree(new CommitStorage(repository, commit, label));
}

class CommitStorage implements Storage {
  private readonly listed = new Map<string, Listed>();
  private readonly folders: FolderIndex;
  private readonly paths: readonly string[];
  private prefetched: Map<string, Buffer> | undefined;

  constructor(
    private readonly repository: Repository,
    commit: string,
    readonly label: (path: string) => string,
  ) {
    for (const record of repository.git(['ls-tree', '-r', '-z', '-l', '--full-tree', commit]).split('\0')) {
      const tab = record.indexOf('\t');
      const [mode = '', , id = '', size] = record.slice(0, tab).split(/ +/);
      if (tab > 0) this.listed.set(record.slice(tab + 1), { type: typeOfMode(mode), id, size: Number(size) });
    }
    this.folders = new FolderIndex(this.listed.keys());
    this.paths = [...this.listed.keys()].filter((path) => this.typeOf(path) !== 'submodule').sort();
  }

  typeOf(path: string): EntryType | undefined {
    return this.listed.get(path)?.type ?? (this.folders.has(path) ? 'directory' : undefined);
  }

  linkTarget(path: string): string {
    return this.read(path).text;
  }

  read(path: string): SourceFile {
    const { id = '', size = 0 } = this.listed.get(path) ?? {};
    if (size > LIMITS.fileBytes) throw fileTooLarge(this.label(path));
    this.prefetched ??= readBlobs(
      this.repository,
      [...this.listed].flatMap(([name, entry]) =>
        isManifestPath(name) && entry.size <= PREFETCH_BYTES ? [entry.id] : [],
      ),
    );
    const bytes = this.prefetched.get(id) ?? readBlobs(this.repository, [id]).get(id);
    return new SourceFile(this.label(path), bytes ?? Buffer.alloc(0));
  }

  names(path: string): readonly string[] {
    return this.folders.names(path);
  }

  links(): readonly string[] {
    return [...this.listed].flatMap(([path, { type }]) => (type === 'file' ? [] : [path]));
  }

  files(): readonly string[] {
    return this.paths;
  }
}
