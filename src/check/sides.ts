import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, parse, relative, resolve } from 'node:path';
import type { Surroundings } from '../discovery/delivered-roots.js';
import { FileIndex } from '../discovery/file-index.js';
import { Layout } from '../discovery/layout.js';
import type { Root } from '../discovery/root.js';
import { RootSearch } from '../discovery/root-search.js';
import { baseTree } from '../git/base-tree.js';
import { type Changes, changesBetween, changesInWorkTree, mergeBase } from '../git/changes.js';
import { commitTree } from '../git/commit-tree.js';
import { namesOf, type RepositoryNames } from '../git/remotes.js';
import { Repository } from '../git/repository.js';
import { listWorkTree, workTree } from '../git/work-tree.js';
import { SetupError } from '../model/diagnostic.js';
import { joinPath, leavesTree } from '../model/repo-path.js';
import type { Tree } from '../model/tree.js';
import type { Outside, RenderContext } from '../render/context.js';
import { createOutside } from '../render/outside.js';
import { diskTree, withForwardSlashes } from '../system/disk-tree.js';
import type { Settings } from './settings.js';

/** One version of the repository's files. */
export class Side implements Surroundings {
  readonly context: RenderContext;
  private built: { layout: Layout; search: RootSearch } | undefined = undefined;

  constructor(
    readonly tree: Tree,
    private readonly workspace: Workspace,
    /** Another side, and the paths in which this one differs from it. */
    private readonly sibling?: { readonly side: Side; readonly changed: ReadonlySet<string> },
  ) {
    this.context = { tree, outside: workspace.outside, loadRestrictor: 'root-only' };
  }

  get layout(): Layout {
    return this.build().layout;
  }

  get search(): RootSearch {
    return this.build().search;
  }

  knownRoots(): Root[] {
    return this.built?.layout.knownRoots() ?? [];
  }

  readonly names = (): RepositoryNames => this.workspace.names();

  private build(): { layout: Layout; search: RootSearch } {
    if (!this.built) {
      const other = this.sibling?.side.layout;
      const source = other && this.sibling ? { index: other.index, changed: this.sibling.changed } : this.tree.files();
      const layout = new Layout(this.context, new FileIndex(this.tree, source), other);
      this.built = { layout, search: new RootSearch(layout, this.workspace.settings.allowRemote.length > 0) };
    }
    return this.built;
  }
}

export interface Comparison {
  readonly side: Side;
  readonly commit: string;
  readonly changed: ReadonlySet<string>;
  /** Changed paths that are a symlink or a submodule on either side. */
  readonly relinked: readonly string[];
}

export interface Sides {
  readonly workspace: Workspace;
  readonly head: Side;
  readonly base?: Comparison;
}

/** Where a run takes place, and what its sides share. */
export class Workspace {
  readonly repository: Repository | undefined;
  readonly root: string;
  readonly outside: Outside;
  private repositoryNames: RepositoryNames | undefined = undefined;
  private readonly disks = new Map<string, RenderContext>();

  constructor(readonly settings: Settings) {
    const start = startingFolder(settings);
    this.repository = Repository.find(start);
    this.root = this.repository?.root ?? start;
    this.outside = createOutside(settings);
  }

  /** A path that the user gave, from the repository's root. It starts with `..` when it lies outside. */
  pathOf(given: string): string {
    const absolute = resolve(realpathSync(this.settings.cwd), given);
    const direct = joinPath('.', withForwardSlashes(relative(this.root, absolute)));
    // The repository itself may be reached through a symlink.
    if (!leavesTree(direct) || !existsSync(absolute)) return direct;
    return joinPath('.', withForwardSlashes(relative(this.root, realpathSync(absolute))));
  }

  /** The disk as it is, for a path that the user gave and that no side holds. */
  onDisk(path: string): { context: RenderContext; path: string } {
    const absolute = resolve(this.root, path);
    const top = parse(absolute).root;
    const label = (inner: string) => withForwardSlashes(relative(this.root, resolve(top, inner)));
    const context = this.disks.get(top) ?? {
      tree: diskTree(top, label),
      outside: this.outside,
      loadRestrictor: 'root-only',
    };
    this.disks.set(top, context);
    return { context, path: withForwardSlashes(relative(top, absolute)) || '.' };
  }

  names(): RepositoryNames {
    const { base } = this.settings;
    this.repositoryNames ??= this.repository
      ? namesOf(this.repository, base && 'ref' in base ? base.ref : undefined)
      : { remotes: [], branches: [] };
    return this.repositoryNames;
  }
}

export function openSides(settings: Settings): Sides {
  const workspace = new Workspace(settings);
  const { repository, root } = workspace;
  const { base, headCommit } = settings;
  if (!repository) {
    if (base) throw new SetupError(`${root} is not in a git repository, so it has no base. Check without one.`);
    return { workspace, head: new Side(diskTree(root), workspace) };
  }
  if (!base) {
    const listing = headCommit ? undefined : listWorkTree(repository);
    const tree = headCommit
      ? commitTree(repository, headCommit)
      : listing
        ? workTree(repository, listing)
        : diskTree(root);
    return { workspace, head: new Side(tree, workspace) };
  }
  const commit = 'ref' in base ? mergeBase(repository, base.ref) : base.commit;
  const { tree, changes } = headCommit
    ? { tree: commitTree(repository, headCommit), changes: changesBetween(repository, commit, headCommit) }
    : workTreeAgainst(repository, commit);
  const head = new Side(tree, workspace);
  const changed = new Set(changes.keys());
  const side = new Side(baseTree(repository, tree, changes), workspace, { side: head, changed });
  const isLink = (type: string | undefined) => type === 'symlink' || type === 'submodule';
  const relinked = [...changed].filter(
    (path) => isLink(changes.get(path)?.type) || tree.entry(path).path !== path || isLink(tree.entry(path).type),
  );
  return { workspace, head, base: { side, commit, changed, relinked } };
}

function workTreeAgainst(repository: Repository, commit: string): { tree: Tree; changes: Changes } {
  const changes = changesInWorkTree(repository, commit, diskTree(repository.root));
  const listing = listWorkTree(repository);
  if (!listing) throw new SetupError('git cannot list the files of this repository. Run "git status" to see why.');
  for (const path of listing.untracked) if (!changes.has(path)) changes.set(path, undefined);
  return { tree: workTree(repository, listing, changes), changes };
}

/** The working folder, unless every PATH lies outside its repository: then the check is about that other place. */
function startingFolder({ cwd, paths }: Settings): string {
  const here = realpathSync(cwd);
  const root = Repository.find(here)?.root ?? here;
  const targets = paths
    .map((path) => resolve(here, path))
    .map((path) => (existsSync(path) ? realpathSync(path) : path));
  const holds = (folder: string, path: string) => !leavesTree(withForwardSlashes(relative(folder, path)));
  const [first] = targets;
  if (first === undefined || targets.some((path) => holds(root, path))) return here;
  let common = first;
  while (
    common !== dirname(common) &&
    !(statSync(common, { throwIfNoEntry: false })?.isDirectory() && targets.every((path) => holds(common, path)))
  ) {
    common = dirname(common);
  }
  if (
    common === dirname(common) ||
    (common !== first && !targets.some((path) => existsSync(path)) && !/[*?[{]/.test(first))
  ) {
    throw new SetupError(
      `${paths.join(', ')} matches nothing in one repository. Check the spelling, or run once for each place.`,
    );
  }
  return common;
}
