import { InputError } from '../model/diagnostic.js';
import type { Location } from '../model/origin.js';
import type { SourceFile } from '../model/source-file.js';
import type { Tree } from '../model/tree.js';

/** Looks up the text of lines that locations name. */
export class SourceLines {
  private readonly files = new Map<string, readonly string[]>();

  constructor(
    private readonly tree: Tree,
    private readonly stdin?: SourceFile,
  ) {}

  /** Undefined for a file that the tree does not hold, such as a remote one. */
  at({ file, line }: Location): string | undefined {
    const lines = this.files.get(file) ?? this.read(file)?.text.split(/\r\n?|\n/) ?? [];
    this.files.set(file, lines);
    return lines[line - 1];
  }

  private read(file: string): SourceFile | undefined {
    try {
      return file === this.stdin?.name ? this.stdin : this.tree.read(file);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
