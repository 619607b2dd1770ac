import { LIMITS } from '../../model/limits.js';
import type { Tree } from '../../model/tree.js';
import type { RenderContext } from '../context.js';
import type { BuildState } from './build-state.js';
import type { Folder } from './folder.js';
import type { Accumulation } from './layer.js';

interface Built {
  readonly base: Accumulation;
  readonly builtinSchemaUses: number;
}

const caches = new WeakMap<RenderContext, Map<Tree, Map<string, Built>>>();

/** Builds a base once for all the overlays on it. */
export function sharedBase(state: BuildState, folder: Folder, build: () => Accumulation): Accumulation {
  if (!state.sharesBases) return build();
  const trees = caches.get(state.context) ?? new Map<Tree, Map<string, Built>>();
  const bases = trees.get(folder.tree) ?? new Map<string, Built>();
  caches.set(state.context, trees.set(folder.tree, bases));
  const known = bases.get(folder.dir);
  if (known && fitsBelow(known.base, folder)) {
    state.builtinSchemaUses += known.builtinSchemaUses;
    return known.base;
  }
  const usesBefore = state.builtinSchemaUses;
  const base = build();
  if (state.sharesBases && !base.hasCharts)
    bases.set(folder.dir, { base, builtinSchemaUses: Math.sign(state.builtinSchemaUses - usesBefore) });
  return base;
}

/** Cycles and depth depend on who includes a base. Building it again finds the entry at fault. */
function fitsBelow(base: Accumulation, folder: Folder): boolean {
  if (folder.depth + base.height > LIMITS.baseDepth) return false;
  for (const { tree, dir } of base.folders.values()) if (folder.wouldCycle(tree, dir)) return false;
  return true;
}
