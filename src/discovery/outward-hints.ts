import { folderOf } from '../model/repo-path.js';
import type { FileIndex } from './file-index.js';

/** Ways to read outside one's folder without spelling out a path with `..`: charts, plugins, escapes and tags. */
const UNUSUAL = /helm|generators|transformers|validators|\\|!!/i;
/** From the first `..` of a word to its end, with the character before it. */
const WORD_WITH_DOTS = /[^\s"',[]?\.\.[^\s"',\]]*/g;
const PLAIN_WAY_OUT = /^((?:\.\.(?:\/|$))+)((?:[\w-][\w.-]*(?:\/|$))*)$/;

/**
 * Which kustomizations may read a path outside their own folder, told from their text without parsing it. A
 * kustomization's files lie below it, so it reaches out only to another's folder, by a path with `..`. It errs
 * towards yes: the renderer then says what each of these really reads.
 */
export class OutwardHints {
  /** Kustomizations whose text does not tell; they may read anything. */
  readonly unsure: string[];
  private readonly byTarget: Map<string, string[]>;

  constructor(index: FileIndex, sibling: OutwardHints | undefined) {
    if (sibling && index.sibling) {
      const { changed } = index.sibling;
      this.byTarget = sibling.byTarget;
      this.unsure = [...sibling.unsure, ...[...changed].map(folderOf)].filter((folder) =>
        index.kustomizations.has(folder),
      );
      return;
    }
    this.byTarget = new Map();
    this.unsure = [];
    for (const [folder, file] of index.kustomizations) {
      if (index.fileIs(file, ({ text }) => !this.note(folder, text, index))) this.unsure.push(folder);
    }
  }

  /** Undefined for a path that could be split into several words, or be spelt in ways that are not looked for. */
  includersOf(path: string): readonly string[] | undefined {
    return /^[\w./-]+$/.test(path) ? (this.byTarget.get(path) ?? []) : undefined;
  }

  /** Returns whether the text tells. */
  private note(folder: string, text: string, index: FileIndex): boolean {
    if (UNUSUAL.test(text)) return false;
    for (const word of text.match(WORD_WITH_DOTS) ?? []) {
      const target = resolve(folder, word);
      if (target === undefined || !index.kustomizations.has(target)) return false;
      const includers = this.byTarget.get(target);
      if (includers) includers.push(folder);
      else this.byTarget.set(target, [folder]);
    }
    return true;
  }
}

function resolve(folder: string, word: string): string | undefined {
  const parts = PLAIN_WAY_OUT.exec(word);
  if (!parts) return undefined;
  let above = folder;
  for (let steps = Math.ceil((parts[1] ?? '').length / 3); steps > 0; steps--) above = folderOf(above);
  const down = (parts[2] ?? '').replace(/\/$/, '');
  return down === '' ? above : above === '.' ? down : `${above}/${down}`;
}
