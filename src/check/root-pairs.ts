import { byPath } from '../discovery/layout.js';
import { isCovered, isIgnored, patternsOf } from '../discovery/plan.js';
import type { Reach } from '../discovery/read-graph.js';
import type { Root } from '../discovery/root.js';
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
}

export function reachesOf(head: Side, { side, changed, relinked }: Comparison): Reaches {
  return { head: head.layout.graph.reachOf(changed, relinked), base: side.layout.graph.reachOf(changed, relinked) };
}

/** A renamed or newly discovered cluster is compared with the one whose place it takes. */
export function counterpartOf(judge: ClusterJudge, head: World, base: World): ClusterJudge | undefined {
  const namesake = base.judges.find(({ plan }) => plan.name === judge.plan.name);
  if (namesake) return namesake;
  const paths = new Set(judge.plan.roots.map(({ path }) => path));
  const shared = ({ plan }: ClusterJudge) => plan.roots.filter(({ path }) => paths.has(path)).length;
  const isSuperseded = ({ plan }: ClusterJudge) => !head.judges.some((other) => other.plan.name === plan.name);
  return base.judges
    .filter((other) => isSuperseded(other) && shared(other) > 0)
    .sort((a, b) => shared(b) - shared(a))[0];
}

export function pairRoots(
  judge: ClusterJudge,
  world: World,
  base: ClusterJudge | undefined,
  reaches: Reaches | undefined,
): RootPair[] {
  if (!base || !reaches) return judge.plan.roots.map((root) => ({ root, head: root, isTouched: true }));
  const unpaired = new Map(base.plan.roots.map((root) => [root.key, root]));
  const pairOf = (head: Root): RootPair => {
    const before = unpaired.get(head.key);
    unpaired.delete(head.key);
    return { root: head, head, base: before, isTouched: !before || differs(head, before, reaches) };
  };
  // A file that a kustomization no longer lists is left over, not newly deployed.
  const isLeftOver = ({ source, path, key }: Root) =>
    source.type === 'file' && !unpaired.has(key) && base.side.layout.graph.isRead(path) && !reaches.head(source.inputs);
  const pairs = judge.plan.roots.filter((root) => !isLeftOver(root)).map(pairOf);
  if (unpaired.size === 0) return pairs;

  for (const gone of [...unpaired.values()]) {
    if (!isStillWanted(gone, judge, world)) continue;
    const survivor = survivorOf(gone, world);
    pairs.push(survivor ? pairOf(survivor) : { root: gone, base: gone, isTouched: true });
  }
  return pairs.sort((a, b) => byPath(a.root, b.root));
}

function differs(head: Root, base: Root, reaches: Reaches): boolean {
  if (reaches.head(head.source.inputs) || reaches.base(base.source.inputs)) return true;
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
  const isRootElsewhere = plan.clusters.some(({ roots }) => roots.some((root) => root.path === path));
  const isDelivered = plan.clusters.some(({ roots }) =>
    roots.some((root) => root.source.type === 'delivery' && root.source.inputs.files.includes(path)),
  );
  if (isRootElsewhere || isDelivered) return undefined;
  if (source.type === 'file')
    return side.tree.entry(path).type === 'file' ? fileRoot(side.tree, path, false) : undefined;
  if (source.type === 'chart') return isChart(side.tree, path) ? chartRoot(side.context, path) : undefined;
  const isBuildable =
    source.type === 'kustomization' &&
    kustomizationFileIn(side.tree, path) &&
    !inputsOf(side.context, path).isComponent;
  return isBuildable ? side.layout.kustomizationAt(path) : undefined;
}
