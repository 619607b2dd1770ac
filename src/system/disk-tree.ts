import { closeSync, fstatSync, lstatSync, openSync, readdirSync, readlinkSync, readSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { InputError } from '../model/diagnostic.js';
import { LIMITS } from '../model/limits.js';
import { folderOf, joinPath } from '../model/repo-path.js';
import { fileTooLarge, SourceFile } from '../model/source-file.js';
import { type EntryType, type Storage, Tree } from '../model/tree.js';
import { errorCodeOf } from './process.js';

const NEVER_WALKED = new Set(['.git', 'node_modules']);

export function diskTree(rootDir: string, label?: (path: string) => string): Tree {
  return new Tree(new DiskStorage(rootDir, label));
}

export function withForwardSlashes(path: string): string {
  return sep === '/' ? path : path.replaceAll(sep, '/');
}

export class DiskStorage implements Storage {
  private readonly prefix: string;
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
      const { size } = fstatSync(descriptor);
      if (size > LIMITS.fileBytes) throw fileTooLarge(name);
      const bytes = Buffer.allocUnsafe(size);
      let length = 0;
      for (let more = 1; more > 0 && length < size; length += more)
        more = readSync(descriptor, bytes, length, size - length, length);
      return new SourceFile(name, length === size ? bytes : bytes.subarray(0, length));
    } catch (error) {
      if (error instanceof InputError) throw error;
      const message = `This file cannot be read (${errorCodeOf(error)}). Check its permissions.`;
      throw new InputError('render-failed', { file: name, line: 1 }, message);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  names(path: string): readonly string[] {
    return readdirSync(this.prefix + path).filter((name) => name !== '.git');
  }

  files(): readonly string[] {
    this.walked ??= this.walk('.', []).sort();
    return this.walked;
  }

  private walk(folder: string, found: string[]): string[] {
    for (const entry of readdirSync(this.prefix + folder, { withFileTypes: true })) {
      if (NEVER_WALKED.has(entry.name)) continue;
      if (entry.isDirectory()) this.walk(joinPath(folder, entry.name), found);
      else found.push(joinPath(folder, entry.name));
    }
    return found;
  }
}
