import { DEFAULT_CLUSTER } from '../config/config.js';
import { stringAt } from '../model/json.js';
import { fileNameOf, folderOf, isWithin } from '../model/repo-path.js';
import {
  coverageOf,
  DELIVERY_WORDS,
  FOLDER_DELIVERY_WORDS,
  followDeliveries,
  type Surroundings,
} from './delivered-roots.js';
import { byPath, type Root } from './root.js';

type Variables = Readonly<Record<string, string>>;

/** A standalone root that deploys others, and that no other deploys. */
interface Top {
  readonly root: Root;
  readonly delivered: readonly Root[];
  covers(root: Root): boolean;
}

/**
 * Every root, by the cluster that the repository itself puts it in: each folder of Flux Kustomizations that no
 * other deploys is one, and all the rest is the default cluster. Undefined when nothing is deployed by Flux or Argo CD.
 */
export function discoverClusters(
  surroundings: Surroundings,
  variables: Variables,
): Map<string, readonly Root[]> | undefined {
  const { layout } = surroundings;
  const tops = findTops(surroundings, variables);
  if (tops.length === 0) return undefined;

  const folderOfTop = new Map(tops.map((top) => [top.root, fluxFolderOf(top, surroundings)]));
  const folders = [...new Set([...folderOfTop.values()].filter((folder) => folder !== undefined))].sort();
  const free = layout.standalone().filter((root) => folderOfTop.has(root) || !tops.some((top) => top.covers(root)));
  const homeOf = (root: Root) => folderOfTop.get(root) ?? folders.findLast((folder) => isWithin(root.path, folder));
  const homeless = free.filter((root) => homeOf(root) === undefined);

  const clusters = new Map<string, readonly Root[]>();
  for (const folder of [...folders, undefined]) {
    const seeds = free.filter((root) => homeOf(root) === folder);
    // Followed once more, so that each delivery finds the data of its own cluster, however deep that lies.
    const known = tops.flatMap(({ root, delivered }) => (homeOf(root) === folder ? delivered : []));
    const delivered = followDeliveries(surroundings, seeds, () => [...known, ...homeless], variables);
    const isDelivered = coverageOf(layout, delivered);
    const name = folder === undefined ? DEFAULT_CLUSTER : nameOf(folder, folders);
    clusters.set(
      name,
      [...(clusters.get(name) ?? []), ...seeds.filter((root) => !isDelivered(root)), ...delivered].sort(byPath),
    );
  }
  return clusters;
}

function findTops(surroundings: Surroundings, variables: Variables): Top[] {
  const { layout, search } = surroundings;
  // Entry points tend to lie high, and trying them first spares rendering what they cover.
  const depth = ({ path }: Root) => path.split('/').length - (/^(clusters?|bootstrap)\/|flux/.test(path) ? 10 : 0);
  // With no chart in the repository, no HelmRelease can cover any of it.
  const words = layout.index.charts.size > 0 ? DELIVERY_WORDS : FOLDER_DELIVERY_WORDS;
  let tops: Top[] = [];
  for (const root of search.mentioning(layout.standalone, DELIVERY_WORDS).sort((a, b) => depth(a) - depth(b))) {
    if (tops.some((top) => top.covers(root))) continue;
    const delivered = followDeliveries(surroundings, [root], layout.standalone, variables, words);
    if (delivered.length === 0) continue;
    const covers = coverageOf(layout, delivered);
    tops = [...tops.filter((top) => !covers(top.root)), { root, delivered, covers }];
  }
  return tops;
}

function fluxFolderOf({ root, delivered }: Top, { layout }: Surroundings): string | undefined {
  const isFluxKustomization = root
    .render()
    .resources.some(({ node }) => stringAt(node.value, 'apiVersion')?.startsWith('kustomize.toolkit.fluxcd.io/'));
  if (!isFluxKustomization) return undefined;
  // A bootstrapped cluster deploys its own folder.
  const own = delivered.find((other) => coverageOf(layout, [other])(root))?.path;
  const folder = own ?? (root.source.type === 'file' ? folderOf(root.path) : root.path);
  return fileNameOf(folder) === 'flux-system' ? folderOf(folder) : folder;
}

function nameOf(folder: string, folders: readonly string[]): string {
  if (folder === '.') return DEFAULT_CLUSTER;
  const name = fileNameOf(folder);
  return name === DEFAULT_CLUSTER || folders.some((other) => other !== folder && fileNameOf(other) === name)
    ? folder
    : name;
}
