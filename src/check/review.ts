import type { Root } from '../discovery/root.js';
import { warningAt } from '../model/diagnostic.js';
import { engineOf } from '../policy/kinds.js';
import { ClusterReview } from './cluster-review.js';
import { Ledger } from './ledger.js';
import { counterpartOf, pairRoots, type Reaches, reachesOf } from './root-pairs.js';
import type { Scope } from './scope.js';
import type { Settings } from './settings.js';
import type { Sides } from './sides.js';
import type { World } from './world.js';

export interface Review {
  readonly sides: Sides;
  readonly head: World;
  readonly base: World | undefined;
  readonly scope: Scope;
  /** Review every root, whether or not the change reaches it. */
  readonly everything: boolean;
  readonly gate: Pick<Settings, 'failOn' | 'strict' | 'onProgress'>;
}

/** Judges the head's resources, and labels what is found by what the base's own policies find in the base's. */
export function review({ sides, head, base, scope, everything, gate }: Review): Ledger {
  const ledger = new Ledger(gate);
  const reaches = sides.base && reachesOf(head.side, sides.base);
  const clusters = head.judges.map((judge) => {
    const before = base && counterpartOf(judge, head, base);
    return { judge, before, roots: pairRoots(judge, head, before, reaches) };
  });
  const total = clusters.reduce((sum, { roots }) => sum + roots.filter(({ root }) => scope(root)).length, 0);
  let done = 0;
  const onRoot = () => gate.onProgress?.(++done, total);
  for (const { judge, before, roots } of clusters)
    new ClusterReview(judge, before, roots, ledger, { scope, everything, onRoot }).run();
  for (const root of head.plan.unclustered.filter(scope)) enterUnclustered(root, base, reaches, ledger);
  return ledger;
}

function enterUnclustered(root: Root, base: World | undefined, reaches: Reaches | undefined, ledger: Ledger): void {
  const before = base?.plan.unclustered.find(({ key }) => key === root.key);
  if (before && reaches && !reaches.head(root.source.inputs) && !reaches.base(before.source.inputs)) return;
  const { resources, diagnostics } = root.render();
  if (resources.every(({ node }) => engineOf(node.value)) && diagnostics.length === 0) return;
  const message = `${root.path} belongs to no cluster, so it was not checked. Add it to a cluster's "paths", or to "ignore".`;
  ledger.addDiagnostic(
    warningAt('not-rendered', root.source.location, message),
    before ? 'existing' : 'new',
    root.path,
  );
}
