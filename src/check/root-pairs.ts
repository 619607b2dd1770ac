import { DEFAULT_CLUSTER } from '../config/config.js';
import { coverageOf } from '../discovery/delivered-roots.js';
import { shapesLayout } from '../discovery/file-index.js';
import { allRootsOf, isCovered, isIgnored, patternsOf } from '../discovery/plan.js';
import type { Reach } from '../discovery/read-graph.js';
import { byPath, type Root } from '../discovery/root.js';
import { chartRoot, fileRoot } from '../discovery/standalone-roots.js';
import { jsonEquals } from '../model/json.js';
import { isChart } from '../render/helm/chart-inputs.js';
import { inputsOf, kustomizationFileIn } from '../render/kustomize/index.js';
import type { ClusterJudge } from './cluster-judge.js';
import type { Comparison, Side } from './sides.js';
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
  /** Whether Flux or Argo CD deployed on the base what this standalone root holds. */
  wasDelivered(root: Root): boolean;
}

export function reachesOf(head: World, base: World, { changed, relinked }: Comparison): Reaches {
  const [ofHead, ofBase] = [
    head.side.layout.graph.reachOf(changed, relinked),
    base.side.layout.graph.reachOf(changed, relinked),
  ];
  const delivered = allRootsOf(base.plan)(new Set()).filter((root) => root.delivered);
  const reaches = { head: ofHead, base: ofBase, wasDelivered: coverageOf(base.side.layout, delivered) };
  if (head.plan.hasDeliveries || base.plan.hasDeliveries || [...changed].some(shapesLayout)) return reaches;
  const focus = new Set([...ofHead.paths, ...ofBase.paths]);
  // What an affected kustomization starts or stops reading stops or starts being a root.
  for (const { layout } of [head.side, base.side]) {
    for (const folder of [...ofHead.paths, ...ofBase.paths].filter((path) => layout.index.kustomizations.has(path))) {
      const { files, kustomizations } = layout.graph.inputsOf(folder);
      for (const path of [...files, ...layout.graph.below(kustomizations)])
        focus.add(layout.context.tree.entry(path).path);
    }
  }
  return { ...reaches, focus };
}

/** A renamed or newly discovered cluster is compared with the one whose place it takes. */
export function counterpartOf(judge: ClusterJudge, head: World, base: World): ClusterJudge | undefined {
  const namesake = base.judges.find(({ plan }) => plan.name === judge.plan.name);
  if (namesake) return namesake;
  const paths = new Set(judge.plan.roots().flatMap(({ path, source }) => [path, ...source.inputs.files]));
  const shared = ({ plan }: ClusterJudge) => plan.roots().filter(({ path }) => paths.has(path)).length;
  const mayYield = ({ plan }: ClusterJudge) => plan.name === DEFAULT_CLUSTER || !isIn(head, plan.name);
  return base.judges.filter((other) => mayYield(other) && shared(other) > 0).sort((a, b) => shared(b) - shared(a))[0];
}

function isIn({ judges }: World, cluster: string): boolean {
  return judges.some(({ plan }) => plan.name === cluster);
}

export interface RootPairs {
  readonly pairs: readonly RootPair[];
  /** What a kustomization, Flux or Argo CD no longer deploys: it is left over, not newly deployed. */
  readonly leftOver: ReadonlySet<string>;
  /** Roots of the base that another root now includes, and whose resources have so moved there. */
  readonly absorbed: readonly Root[];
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
    return { pairs: roots.map((root) => ({ root, head: root, isTouched: true })), leftOver: new Set(), absorbed: [] };
  const unpaired = new Map(base.plan.roots(among).map((root) => [root.key, root]));
  const pairOf = (head: Root): RootPair => {
    const before = unpaired.get(head.key);
    unpaired.delete(head.key);
    return { root: head, head, base: before, isTouched: !before || differs(head, before, reaches) };
  };
  const isLeftOver = (root: Root) =>
    !root.delivered &&
    !unpaired.has(root.key) &&
    (reaches.wasDelivered(root) || (root.source.type === 'file' && base.side.layout.isRead(root.path))) &&
    !reaches.head.covers(root.source.inputs);
  const leftOver = new Set(roots.filter(isLeftOver).map(({ path }) => path));
  const pairs = roots.filter((root) => !isLeftOver(root)).map(pairOf);
  // A new cluster only takes from the default one, which answers for its other roots itself.
  if (base.plan.name !== judge.plan.name && isIn(world, base.plan.name))
    return { pairs, leftOver, absorbed: [...unpaired.values()] };

  const absorbed: Root[] = [];
  for (const gone of [...unpaired.values()].filter((root) => isStillWanted(root, judge, world))) {
    const survivor = survivorOf(gone, world.side);
    if (survivor) absorbed.push(gone);
    pairs.push(survivor ? pairOf(survivor) : { root: gone, base: gone, isTouched: true });
  }
  return { pairs: pairs.sort((a, b) => byPath(a.root, b.root)), leftOver, absorbed };
}

function differs(head: Root, base: Root, reaches: Reaches): boolean {
  if (reaches.head.covers(head.source.inputs) || reaches.base.covers(base.source.inputs)) return true;
  return head.delivered !== undefined && !jsonEquals(head.delivered.by.signature(), base.delivered?.by.signature());
}

/** A root that the configuration now leaves out, or that another cluster has taken over, has not been removed. */
function isStillWanted(root: Root, { plan }: ClusterJudge, world: World): boolean {
  if (isIgnored(root, plan.config) || hasBrokenParent(root, world)) return false;
  if (world.plan.isConfigured)
    return isCovered(root, patternsOf(plan.config)) || world.side.tree.entry(root.path).type === 'missing';
  return (
    root.delivered !== undefined || !allRootsOf(world.plan)(new Set([root.path])).some(({ key }) => key === root.key)
  );
}

/** Flux and Argo CD keep what they have deployed while the instruction to deploy it cannot be read. */
function hasBrokenParent(root: Root, { plan }: World): boolean {
  const parents = new Set([...root.lineage()].slice(1).map(({ path }) => path));
  const isBroken = (other: Root) =>
    parents.has(other.path) && other.render().diagnostics.some(({ severity }) => severity === 'error');
  return parents.size > 0 && allRootsOf(plan)(parents).some(isBroken);
}

/** A root of the base stays one while it exists, so that a change cannot hide it by including it elsewhere. */
function survivorOf({ path, source }: Root, side: Side): Root | undefined {
  if (source.type === 'file')
    return side.tree.entry(path).type === 'file' ? fileRoot(side.tree, path, false) : undefined;
  if (source.type === 'chart') return isChart(side.tree, path) ? chartRoot(side.context, path) : undefined;
  const isBuildable =
    source.type === 'kustomization' &&
    kustomizationFileIn(side.tree, path) &&
    !inputsOf(side.context, path).isComponent;
  return isBuildable ? side.layout.kustomizationAt(path) : undefined;
}
