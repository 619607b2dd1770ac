import { fileNameOf, folderOf } from './repo-path.js';

/** The folders that a list of file paths implies. */
export class FolderIndex {
  private readonly children = new Map<string, string[]>([['.', []]]);

  constructor(paths: Iterable<string>) {
    for (const path of paths) this.add(path);
  }

  has(folder: string): boolean {
    return this.children.has(folder);
  }

  names(folder: string): readonly string[] {
    return this.children.get(folder) ?? [];
  }

  private add(path: string): void {
    const folder = folderOf(path);
    const siblings = this.children.get(folder);
    if (siblings) siblings.push(fileNameOf(path));
    else {
      this.children.set(folder, [fileNameOf(path)]);
      this.add(folder);
    }
  }
}
