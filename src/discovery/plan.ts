import { type ClusterConfig, type Config, DEFAULT_CLUSTER } from '../config/config.js';
import type { PathPattern } from '../lang/path-pattern.js';
import type { Surroundings } from './delivered-roots.js';
import { discoverClusters } from './gitops-clusters.js';
import { byPath, type Layout } from './layout.js';
import type { Root } from './root.js';

export interface ClusterPlan {
  readonly name: string;
  readonly config: ClusterConfig;
  /** Sorted by path, and without the ignored ones. */
  readonly roots: readonly Root[];
}

/** Which roots one side has, and which clusters deploy them. */
export interface Plan {
  readonly clusters: readonly ClusterPlan[];
  readonly isConfigured: boolean;
  /** Roots that no configured cluster takes or ignores. */
  readonly unclustered: readonly Root[];
}

/** `named` holds the user's PATHs: a kustomization that one names outright is a root even when another includes it. */
export function planClusters(surroundings: Surroundings, config: Config, named: readonly PathPattern[]): Plan {
  const { layout } = surroundings;
  const forests = new Map<string, Map<string, readonly Root[]>>();
  const forestFor = ({ fluxVariables }: ClusterConfig) => {
    const key = JSON.stringify(fluxVariables);
    const forest = forests.get(key) ?? discoverClusters(surroundings, fluxVariables);
    forests.set(key, forest);
    return forest;
  };

  if (config.clusters.size === 0) {
    const forest = forestFor(config.shared);
    const extra = namedOutright(layout, named, [...forest.values()].flat());
    const clusters = [...forest].map(([name, roots]) => {
      const all = name === DEFAULT_CLUSTER && extra.length > 0 ? [...roots, ...extra].sort(byPath) : roots;
      return { name, config: config.shared, roots: all.filter((root) => !isIgnored(root, config.shared)) };
    });
    return { clusters, isConfigured: false, unclustered: [] };
  }

  const configs = [...config.clusters.values()];
  const rootsFor = (cluster: ClusterConfig) => {
    const roots = [...forestFor(cluster).values()].flat();
    return [...roots, ...namedOutright(layout, [...named, ...patternsOf(cluster)], roots)].sort(byPath);
  };
  const clusters = [...config.clusters].map(([name, cluster]) => {
    const own = rootsFor(cluster).filter((root) => belongs(root, cluster, configs) && !isIgnored(root, cluster));
    return { name, config: cluster, roots: [...new Map(own.map((root) => [root.key, root])).values()] };
  });
  const isTaken = (root: Root) =>
    configs.some((cluster) => belongs(root, cluster, configs) || isCovered(root, cluster.ignore));
  return { clusters, isConfigured: true, unclustered: rootsFor(config.shared).filter((root) => !isTaken(root)) };
}

export function isIgnored(root: Root, { ignore }: ClusterConfig): boolean {
  return ignore.some((pattern) => pattern.covers(root.path));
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

function namedOutright(layout: Layout, patterns: readonly PathPattern[], roots: readonly Root[]): Root[] {
  if (patterns.length === 0) return [];
  const taken = new Set(roots.map(({ path }) => path));
  return layout.kustomizations
    .filter(
      (folder) =>
        !taken.has(folder) && layout.isBuildable(folder) && patterns.some((pattern) => pattern.namesOutright(folder)),
    )
    .map((folder) => layout.kustomizationAt(folder));
}
