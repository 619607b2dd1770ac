import { shapesLayout } from '../discovery/file-index.js';
import { isCovered, isIgnored, patternsOf } from '../discovery/plan.js';
import type { Reach } from '../discovery/read-graph.js';
import { byPath, type Root } from '../discovery/root.js';
import { chartRoot, fileRoot } from '../discovery/standalone-roots.js';
import { jsonEquals } from '../model/json.js';
import { isChart } from '../render/helm/chart-inputs.js';
import { inputsOf, kustomizationFileIn } from '../render/kustomize/index.js';
import type { ClusterJudge } from './cluster-judge.js';
import type { Comparison } from './sides.js';
import type { World } from './world.js';

/** One root on the two sides. */
export interface RootPair {
  /** The head's, or the base's when the change removed it. */
  readonly root: Root;
  readonly head?: Root;
  readonly base?: Root;
  /** Whether it may render differently on the two sides. */
  readonly isTouched: boolean;
}

export interface Reaches {
  readonly head: Reach;
  readonly base: Reach;
  /** The only paths at which a root may be touched, made or unmade; absent when that could be anywhere. */
  readonly focus?: ReadonlySet<string>;
}

export function reachesOf(head: World, base: World, { changed, relinked }: Comparison): Reaches {
  const [ofHead, ofBase] = [
    head.side.layout.graph.reachOf(changed, relinked),
    base.side.layout.graph.reachOf(changed, relinked),
  ];
  if (head.plan.hasDeliveries || base.plan.hasDeliveries || [...changed].some(shapesLayout))
    return { head: ofHead, base: ofBase };
  const focus = new Set([...ofHead.paths, ...ofBase.paths]);
  // What an affected kustomization starts or stops reading stops or starts being a root.
  for (const { layout } of [head.side, base.side]) {
    for (const folder of [...ofHead.paths, ...ofBase.paths].filter((path) => layout.index.kustomizations.has(path))) {
      const { files, kustomizations } = layout.graph.inputsOf(folder);
      for (const path of [...files, ...layout.graph.below(kustomizations)])
        focus.add(layout.context.tree.entry(path).path);
    }
  }
  return { head: ofHead, base: ofBase, focus };
}

/** A renamed or newly discovered cluster is compared with the one whose place it takes. */
export function counterpartOf(judge: ClusterJudge, head: World, base: World): ClusterJudge | undefined {
  const namesake = base.judges.find(({ plan }) => plan.name === judge.plan.name);
  if (namesake) return namesake;
  const paths = new Set(judge.plan.roots().map(({ path }) => path));
  const shared = ({ plan }: ClusterJudge) => plan.roots().filter(({ path }) => paths.has(path)).length;
  const isSuperseded = ({ plan }: ClusterJudge) => !head.judges.some((other) => other.plan.name === plan.name);
  return base.judges
    .filter((other) => isSuperseded(other) && shared(other) > 0)
    .sort((a, b) => shared(b) - shared(a))[0];
}

export interface RootPairs {
  readonly pairs: readonly RootPair[];
  /** Files that a kustomization no longer lists: they are left over, not newly deployed. */
  readonly leftOver: ReadonlySet<string>;
}

export interface Pairing {
  readonly judge: ClusterJudge;
  readonly world: World;
  readonly base: ClusterJudge | undefined;
  readonly reaches: Reaches | undefined;
}

export function pairRoots({ judge, world, base, reaches }: Pairing, among: ReadonlySet<string> | undefined): RootPairs {
  const roots = judge.plan.roots(among);
  if (!base || !reaches)
    return { pairs: roots.map((root) => ({ root, head: root, isTouched: true })), leftOver: new Set() };
  const unpaired = new Map(base.plan.roots(among).map((root) => [root.key, root]));
  const pairOf = (head: Root): RootPair => {
    const before = unpaired.get(head.key);
    unpaired.delete(head.key);
    return { root: head, head, base: before, isTouched: !before || differs(head, before, reaches) };
  };
  const isLeftOver = ({ source, path, key }: Root) =>
    source.type === 'file' &&
    !unpaired.has(key) &&
    base.side.layout.isRead(path) &&
    !reaches.head.covers(source.inputs);
  const leftOver = new Set(roots.filter(isLeftOver).map(({ path }) => path));
  const pairs = roots.filter(({ path }) => !leftOver.has(path)).map(pairOf);
  for (const gone of [...unpaired.values()]) {
    if (!isStillWanted(gone, judge, world)) continue;
    const survivor = survivorOf(gone, world);
    pairs.push(survivor ? pairOf(survivor) : { root: gone, base: gone, isTouched: true });
  }
  return { pairs: pairs.sort((a, b) => byPath(a.root, b.root)), leftOver };
}

function differs(head: Root, base: Root, reaches: Reaches): boolean {
  if (reaches.head.covers(head.source.inputs) || reaches.base.covers(base.source.inputs)) return true;
  return head.delivered !== undefined && !jsonEquals(head.delivered.by.signature(), base.delivered?.by.signature());
}

/** A root that the configuration now leaves out has not left its cluster. */
function isStillWanted(root: Root, { plan }: ClusterJudge, world: World): boolean {
  if (isIgnored(root, plan.config)) return false;
  return (
    !world.plan.isConfigured ||
    isCovered(root, patternsOf(plan.config)) ||
    world.side.tree.entry(root.path).type === 'missing'
  );
}

/** A root of the base stays one while it exists, so that a change cannot hide it by including it elsewhere. */
function survivorOf({ path, source }: Root, { side, plan }: World): Root | undefined {
  const isTakenOver = (root: Root) =>
    root.path === path || (root.delivered !== undefined && root.source.inputs.files.includes(path));
  if (plan.clusters.some(({ roots }) => roots(new Set([path])).some(isTakenOver))) return undefined;
  if (source.type === 'file')
    return side.tree.entry(path).type === 'file' ? fileRoot(side.tree, path, false) : undefined;
  if (source.type === 'chart') return isChart(side.tree, path) ? chartRoot(side.context, path) : undefined;
  const isBuildable =
    source.type === 'kustomization' &&
    kustomizationFileIn(side.tree, path) &&
    !inputsOf(side.context, path).isComponent;
  return isBuildable ? side.layout.kustomizationAt(path) : undefined;
}
