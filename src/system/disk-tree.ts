import {
  closeSync,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
} from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { InputError, SetupError } from '../model/diagnostic.js';
import { LIMITS } from '../model/limits.js';
import { folderOf, joinPath } from '../model/repo-path.js';
import { fileTooLarge, SourceFile } from '../model/source-file.js';
import { type EntryType, type Storage, Tree } from '../model/tree.js';
import { errorCodeOf } from './process.js';

const NEVER_WALKED = new Set(['.git', 'node_modules']);

/** Discovery reads thousands of small files, which share large buffers to spare an allocation each. */
const SMALL_FILE = 64 * 1024;
const SLAB = 1024 * 1024;
let slab = Buffer.alloc(0);
let slabUsed = 0;

export function diskTree(rootDir: string, label?: (path: string) => string): Tree {
  return new Tree(new DiskStorage(rootDir, label));
}

export function withForwardSlashes(path: string): string {
  return sep === '/' ? path : path.replaceAll(sep, '/');
}

export class DiskStorage implements Storage {
  private readonly prefix: string;
  private readonly symlinks: string[] = [];
  private walked: readonly string[] | undefined;

  constructor(
    rootDir: string,
    readonly label: (path: string) => string = (path) => path,
  ) {
    this.prefix = rootDir.endsWith(sep) ? rootDir : rootDir + sep;
  }

  typeOf(path: string): EntryType | undefined {
    // On Windows a backslash would be a separator that the tree has not checked.
    if (sep !== '/' && path.includes(sep)) return undefined;
    try {
      const stats = lstatSync(this.prefix + path, { throwIfNoEntry: false });
      if (stats?.isFile()) return 'file';
      if (stats?.isDirectory()) return 'directory';
      return stats?.isSymbolicLink() ? 'symlink' : undefined;
    } catch {
      // A name that the system refuses, such as one too long, names nothing.
      return undefined;
    }
  }

  linkTarget(path: string): string {
    const target = readlinkSync(this.prefix + path);
    return withForwardSlashes(isAbsolute(target) ? relative(this.prefix + folderOf(path), target) : target);
  }

  read(path: string): SourceFile {
    const name = this.label(path);
    let descriptor: number | undefined;
    try {
      descriptor = openSync(this.prefix + path, 'r');
      return new SourceFile(name, readSmall(descriptor) ?? readLarge(descriptor, name));
    } catch (error) {
      if (error instanceof InputError) throw error;
      const message = `This file cannot be read (${errorCodeOf(error)}). Check its permissions.`;
      throw new InputError('render-failed', { file: name, line: 1 }, message);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  names(path: string): readonly string[] {
    return this.entriesOf(path).flatMap(({ name }) => (name === '.git' ? [] : [name]));
  }

  files(): readonly string[] {
    this.walked ??= this.walk('.', []).sort();
    return this.walked;
  }

  links(): readonly string[] {
    this.files();
    return this.symlinks;
  }

  private entriesOf(folder: string): Dirent[] {
    try {
      return readdirSync(this.prefix + folder, { withFileTypes: true });
    } catch (error) {
      throw new SetupError(
        `The folder ${this.label(folder)} cannot be read (${errorCodeOf(error)}). Check its permissions.`,
      );
    }
  }

  private walk(folder: string, found: string[]): string[] {
    for (const entry of this.entriesOf(folder)) {
      if (NEVER_WALKED.has(entry.name)) continue;
      if (entry.isSymbolicLink()) this.symlinks.push(joinPath(folder, entry.name));
      if (entry.isDirectory()) this.walk(joinPath(folder, entry.name), found);
      else found.push(joinPath(folder, entry.name));
    }
    return found;
  }
}

/** Undefined when the file does not fit. A short read of a regular file is its end, so its size is never asked. */
function readSmall(descriptor: number): Buffer | undefined {
  if (slab.length - slabUsed < SMALL_FILE) [slab, slabUsed] = [Buffer.allocUnsafeSlow(SLAB), 0];
  const length = readSync(descriptor, slab, slabUsed, SMALL_FILE, 0);
  if (length === SMALL_FILE) return undefined;
  slabUsed += length;
  return slab.subarray(slabUsed - length, slabUsed);
}

function readLarge(descriptor: number, name: string): Buffer {
  if (fstatSync(descriptor).size > LIMITS.fileBytes) throw fileTooLarge(name);
  return readFileSync(descriptor);
}
