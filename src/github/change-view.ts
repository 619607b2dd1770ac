import { LineMap } from '../git/line-map.js';
import type { Repository } from '../git/repository.js';
import type { Location } from '../model/origin.js';
import { encodePath } from '../report/escape.js';
import type { Locate } from '../report/options.js';
import { isRepositoryFile } from '../report/places.js';

/** The unchanged lines that GitHub shows on each side of a changed one. */
const CONTEXT_LINES = 3;

export interface Commits {
  /** What was checked: for a pull request, its merge with the base. */
  readonly evaluated: string;
  /** What GitHub shows: for a pull request, its head. */
  readonly shown: string;
  readonly base?: string;
}

/** The change as a reviewer sees it. It is asked about lines of the evaluated commit, and runs git only when asked. */
export class ChangeView {
  private readonly maps = new Map<string, LineMap>();
  private tracked: ReadonlySet<string> | undefined;

  constructor(
    private readonly repository: Repository,
    readonly commits: Commits,
    /** Such as `https://github.com/owner/name`. */
    private readonly repositoryUrl: string,
  ) {}

  /** False for what no commit holds: built-in policies, remote bases, files that an earlier step wrote. */
  has(file: string): boolean {
    this.tracked ??= new Set(
      this.repository.git(['ls-tree', '-r', '-z', '--name-only', '--full-tree', this.commits.evaluated]).split('\0'),
    );
    return this.tracked.has(file);
  }

  /** Undefined for a line that came from the base after the branch left it. */
  shown(location: Location): Location | undefined {
    return this.has(location.file) ? this.mapTo(this.commits.shown).line(location) : undefined;
  }

  shownFile(file: string): string {
    return this.mapTo(this.commits.shown).file(file) ?? file;
  }

  shownText({ file, line }: Location): string | undefined {
    const text = this.repository.tryGit(['cat-file', 'blob', `${this.commits.shown}:${file}`]);
    return text?.split(/\r?\n/)[line - 1];
  }

  /** True when the change wrote the line. */
  isChanged(location: Location): boolean {
    const { base } = this.commits;
    return base !== undefined && this.has(location.file) && !this.mapTo(base).line(location);
  }

  nearestChange(location: Location): Location | undefined {
    return this.commits.base === undefined ? undefined : this.mapTo(this.commits.base).nearestChange(location);
  }

  /** True when the line lies in a hunk of the pull request's diff, the only place for a review comment. */
  isInDiff(location: Location): boolean {
    const nearest = this.nearestChange(location);
    const [here, there] = [this.shown(location), nearest && this.shown(nearest)];
    if (!nearest || !here || !there) return false;
    // Beside a removal, the nearest line is itself one of the lines of context.
    const reach = this.isChanged(nearest) ? CONTEXT_LINES : CONTEXT_LINES - 1;
    return Math.abs(here.line - there.line) <= reach;
  }

  readonly locate: Locate = (location, side) => {
    const { shown, base } = this.commits;
    if (side) return base && isRepositoryFile(location.file) ? this.link(base, location) : undefined;
    const inShown = this.shown(location);
    if (inShown) return this.link(shown, inShown);
    const inBase = base && this.has(location.file) ? this.mapTo(base).line(location) : undefined;
    return base && inBase ? this.link(base, inBase) : undefined;
  };

  private link(commit: string, { file, line }: Location) {
    return { url: `${this.repositoryUrl}/blob/${commit}/${encodePath(file)}#L${line}`, line };
  }

  private mapTo(commit: string): LineMap {
    let map = this.maps.get(commit);
    if (!map) {
      map = new LineMap(this.repository, this.commits.evaluated, commit);
      this.maps.set(commit, map);
    }
    return map;
  }
}
