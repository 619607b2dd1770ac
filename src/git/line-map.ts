import type { Location } from '../model/origin.js';
import type { Repository } from './repository.js';

/** `removed` lines from `start` on give way to `added` others. With none removed, they go in before `start`. */
interface Hunk {
  readonly start: number;
  readonly removed: number;
  readonly added: number;
}

interface FileChange {
  /** Its name in the other commit; absent when it is not there. */
  readonly name?: string;
  readonly hunks: readonly Hunk[];
}

const EVERY_LINE: readonly Hunk[] = [{ start: 1, removed: Number.POSITIVE_INFINITY, added: 0 }];
const HUNK_HEADER = /\n@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/g;

/** Where the lines of one commit are in another. */
export class LineMap {
  private readonly changes: ReadonlyMap<string, FileChange>;

  constructor(repository: Repository, from: string, to: string) {
    const flags = ['-r', '-z', '--raw', '-p', '-U0', '-M', '-D', '--diff-filter=a', '--no-ext-diff', '--no-textconv'];
    this.changes = from === to ? new Map() : parseDiff(repository.git(['diff-tree', ...flags, from, to]));
  }

  /** Undefined when the other commit lacks the file. */
  file(file: string): string | undefined {
    const change = this.changes.get(file);
    return change ? change.name : file;
  }

  /** Undefined when the other commit lacks the line, or it reads differently there. */
  line({ file, line }: Location): Location | undefined {
    const name = this.file(file);
    let shift = 0;
    for (const { start, removed, added } of this.changes.get(file)?.hunks ?? []) {
      if (line < start) break;
      if (line < start + removed) return undefined;
      shift += added - removed;
    }
    return name === undefined ? undefined : { file: name, line: line + shift };
  }

  /** The closest line of the file that differs, or that stands next to lines which only the other commit has. */
  nearestChange({ file, line }: Location): Location | undefined {
    const candidates = (this.changes.get(file)?.hunks ?? []).map(({ start, removed }) =>
      removed === 0 ? Math.max(start - 1, 1) : Math.min(Math.max(line, start), start + removed - 1),
    );
    const [nearest] = candidates.sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
    return nearest === undefined ? undefined : { file, line: nearest };
  }
}

/** Names come from the raw records, which are never quoted. The patches follow them in the same order. */
function parseDiff(output: string): Map<string, FileChange> {
  const changes = new Map<string, FileChange>();
  const end = output.indexOf('\0\0');
  if (end < 0) return changes;
  const records = output.slice(0, end).split('\0').reverse();
  const patches = output
    .slice(end + 2)
    .split('\ndiff --git ')
    .reverse();
  for (let record = records.pop(); record !== undefined; record = records.pop()) {
    const status = record.charAt(record.lastIndexOf(' ') + 1);
    const file = records.pop() ?? '';
    const name = status === 'R' ? records.pop() : status === 'D' ? undefined : file;
    const patch = patches.pop() ?? '';
    // A file that became a symlink is printed as a removal and an addition.
    if (status === 'T') patches.pop();
    const isWhole = status === 'D' || status === 'T' || patch.includes('\nBinary files ');
    changes.set(file, { name, hunks: isWhole ? EVERY_LINE : hunksIn(patch) });
  }
  return changes;
}

function hunksIn(patch: string): Hunk[] {
  return Array.from(patch.matchAll(HUNK_HEADER), ([, start, removed = '1', added = '1']) => ({
    start: Number(start) + (removed === '0' ? 1 : 0),
    removed: Number(removed),
    added: Number(added),
  }));
}
