import { type ClusterConfig, type Config, DEFAULT_CLUSTER } from '../config/config.js';
import type { PathPattern } from '../lang/path-pattern.js';
import type { Surroundings } from './delivered-roots.js';
import { discoverClusters } from './gitops-clusters.js';
import type { Layout } from './layout.js';
import { byPath, joinLists, type Root, type RootList } from './root.js';

export interface ClusterPlan {
  readonly name: string;
  readonly config: ClusterConfig;
  /** Without the ignored ones. */
  readonly roots: RootList;
}

/** Which roots one side has, and which clusters deploy them. */
export interface Plan {
  readonly clusters: readonly ClusterPlan[];
  readonly isConfigured: boolean;
  /** Roots that no configured cluster takes or ignores. */
  readonly unclustered: RootList;
  /** Whether Flux or Argo CD deploys anything. Every root has then been found, and the lists leave none out. */
  readonly hasDeliveries: boolean;
}

/** `named` holds the user's PATHs: a kustomization that one names outright is a root even when another includes it. */
export function planClusters(surroundings: Surroundings, config: Config, named: readonly PathPattern[]): Plan {
  const { layout } = surroundings;
  const forests = new Map<string, ReturnType<typeof discoverClusters>>();
  const forestFor = ({ fluxVariables }: ClusterConfig): Map<string, RootList> => {
    const key = JSON.stringify(fluxVariables);
    if (!forests.has(key)) forests.set(key, discoverClusters(surroundings, fluxVariables));
    const forest = forests.get(key);
    return new Map(
      forest ? [...forest].map(([name, roots]) => [name, () => roots]) : [[DEFAULT_CLUSTER, layout.standalone]],
    );
  };
  const shared = forestFor(config.shared);
  const hasDeliveries = [...forests.values()].some(Boolean);
  /** Adds the kustomizations that are roots although another includes them. */
  const withIncluded = (
    own: RootList,
    all: RootList,
    patterns: readonly PathPattern[],
    { ignore }: ClusterConfig,
  ): RootList => {
    if (patterns.length + ignore.length === 0) return own;
    const isRoot = (folder: string) =>
      patterns.some((pattern) => pattern.namesOutright(folder)) || hasOnlyIgnoredIncluders(layout, folder, ignore);
    return (asked) => {
      const among = hasDeliveries ? undefined : asked;
      const taken = new Set(all(among).map(({ path }) => path));
      const folders = [...(among ?? layout.index.kustomizations.keys())].filter(
        (folder) => !taken.has(folder) && layout.index.kustomizations.has(folder),
      );
      const extra = folders
        .filter((folder) => isRoot(folder) && layout.isBuildable(folder))
        .map((folder) => layout.kustomizationAt(folder));
      return [...own(among), ...extra].sort(byPath);
    };
  };

  if (config.clusters.size === 0) {
    const clusters = [...shared].map(([name, own]) => {
      const all =
        name === DEFAULT_CLUSTER ? withIncluded(own, joinLists([...shared.values()]), named, config.shared) : own;
      return { name, config: config.shared, roots: filtered(all, (root) => !isIgnored(root, config.shared)) };
    });
    return { clusters, isConfigured: false, unclustered: () => [], hasDeliveries };
  }

  const configs = [...config.clusters.values()];
  const rootsFor = (cluster: ClusterConfig) => {
    const all = joinLists([...forestFor(cluster).values()]);
    return withIncluded(all, all, [...named, ...patternsOf(cluster)], cluster);
  };
  const clusters = [...config.clusters].map(([name, cluster]) => {
    const roots = filtered(rootsFor(cluster), (root) => belongs(root, cluster, configs) && !isIgnored(root, cluster));
    return { name, config: cluster, roots };
  });
  const isTaken = (root: Root) =>
    configs.some((cluster) => belongs(root, cluster, configs) || isCovered(root, cluster.ignore));
  return {
    clusters,
    isConfigured: true,
    unclustered: filtered(rootsFor(config.shared), (root) => !isTaken(root)),
    hasDeliveries,
  };
}

export function allRootsOf({ clusters, unclustered }: Plan): RootList {
  return joinLists([...clusters.map(({ roots }) => roots), unclustered]);
}

/** Whether a pattern covers any root. It stops at the first, so it does not have to find them all. */
export function coversRoot(pattern: PathPattern, plan: Plan, layout: Layout): boolean {
  const coversAmong = (...paths: string[]) =>
    allRootsOf(plan)(new Set(paths)).some((root) => isCovered(root, [pattern]));
  if (coversAmong()) return true;
  if (!plan.hasDeliveries)
    for (const path of layout.candidates()) if (pattern.covers(path) && coversAmong(path)) return true;
  return false;
}

/** Two discovered clusters may deploy the same thing, which is one root of a configured cluster that takes both. */
function filtered(list: RootList, keep: (root: Root) => boolean): RootList {
  return (among) => [
    ...new Map(
      list(among)
        .filter(keep)
        .map((root) => [root.key, root]),
    ).values(),
  ];
}

export function isIgnored(root: Root, { ignore }: ClusterConfig): boolean {
  const { by } = root.delivered ?? {};
  const remoteAt = by && by.path === undefined ? by.origin.file : root.path;
  return ignore.some((pattern) => pattern.covers(root.path) || pattern.covers(remoteAt));
}

/** Whether a pattern covers the root or one that deploys it. */
export function isCovered(root: Root, patterns: readonly PathPattern[]): boolean {
  return [...root.lineage()].some(({ path }) => patterns.some((pattern) => pattern.covers(path)));
}

export function patternsOf({ paths = [] }: ClusterConfig): PathPattern[] {
  return paths.map(({ value }) => value);
}

/** A folder that two clusters deploy is rendered for each; a cluster takes only the rendering that it asked for. */
function belongs(root: Root, cluster: ClusterConfig, all: readonly ClusterConfig[]): boolean {
  const parent = root.delivered?.parent;
  if (parent && belongs(parent, cluster, all)) return true;
  if (parent && all.some((other) => isCovered(parent, patternsOf(other)))) return false;
  return patternsOf(cluster).some((pattern) => pattern.covers(root.path));
}

/** Ignoring a wrapper must not take what it wraps out of the check. */
function hasOnlyIgnoredIncluders({ graph }: Layout, folder: string, ignore: readonly PathPattern[]): boolean {
  if (ignore.length === 0) return false;
  const above = new Set(graph.readersOf(folder));
  for (const includer of above) for (const next of graph.readersOf(includer)) above.add(next);
  return above.size > 0 && [...above].every((includer) => ignore.some((pattern) => pattern.covers(includer)));
}
