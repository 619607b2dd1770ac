import { FolderIndex } from './folder-index.js';
import { SourceFile } from './source-file.js';
import { Tree } from './tree.js';

export type MemoryFile = string | Buffer | { readonly symlink: string };

export function memoryTree(
  files: Readonly<Record<string, MemoryFile>>,
  label: (path: string) => string = (path) => path,
): Tree {
  const contents = new Map(Object.entries(files));
  const paths = [...contents.keys()].sort();
  const folders = new FolderIndex(paths);
  const linkTarget = (path: string) => {
    const content = contents.get(path);
    return typeof content === 'object' && 'symlink' in content ? content.symlink : undefined;
  };
  return new Tree({
    typeOf(path) {
      if (!contents.has(path)) return folders.has(path) ? 'directory' : undefined;
      return linkTarget(path) === undefined ? 'file' : 'symlink';
    },
    linkTarget: (path) => linkTarget(path) ?? '',
    read(path) {
      const content = contents.get(path);
      const bytes = Buffer.isBuffer(content) ? content : Buffer.from(typeof content === 'string' ? content : '');
      return new SourceFile(label(path), bytes);
    },
    names: (path) => folders.names(path),
    files: () => paths,
    links: () => paths.filter((path) => linkTarget(path) !== undefined),
    label,
  });
}
