import { isCovered } from '../discovery/plan.js';
import type { Root } from '../discovery/root.js';
import { STDIN_ROOT } from '../discovery/standalone-roots.js';
import type { PathPattern } from '../lang/path-pattern.js';
import { SetupError } from '../model/diagnostic.js';
import type { World, Worlds } from './world.js';

/** Whether the user asked about a root. */
export type Scope = (root: Root) => boolean;

export function scopeOf({ patterns, stdin }: Worlds, worlds: readonly World[]): Scope {
  if (stdin) return ({ path }) => path === STDIN_ROOT;
  if (patterns.length === 0) return () => true;
  const chosen = new Set<string>();
  for (const pattern of patterns) {
    const direct = worlds.flatMap((world) => rootsOf(world).filter((root) => isCovered(root, [pattern])));
    const matched = direct.length > 0 ? direct : worlds.flatMap((world) => readersOf(pattern, world));
    if (matched.length === 0) {
      throw new SetupError(
        `"${pattern.text}" matches no manifest, kustomization or chart that is checked. Check the spelling.`,
      );
    }
    for (const { key } of matched) chosen.add(key);
  }
  return ({ key }) => chosen.has(key);
}

export function rootsOf({ plan }: World): Root[] {
  return [...plan.clusters.flatMap(({ roots }) => roots), ...plan.unclustered];
}

/** A path that holds no root, such as a patch, stands for the roots that read it. */
function readersOf(pattern: PathPattern, world: World): Root[] {
  const { tree, layout } = world.side;
  const reach = layout.graph.reachOf(tree.files().filter((path) => pattern.covers(path)));
  return rootsOf(world).filter(({ source }) => reach(source.inputs));
}
