import { type MapNode, originAt } from '../../model/node.js';
import type { Gvk, Id } from './identity.js';
import type { Items } from './item.js';
import { mapIn, scalarsIn, textIn } from './node-fields.js';
import { renderError } from './render-error.js';
import kinds from './tables/kinds.json' with { type: 'json' };

type Ranks = ReadonlyMap<string | undefined, number>;

function ranksOf(first: readonly string[], last: readonly string[]): Ranks {
  return new Map([
    ...first.map((kind, index) => [kind, index - first.length] as const),
    ...last.map((kind, index) => [kind, index + 1] as const),
  ]);
}

const DEFAULT_RANKS = ranksOf(kinds.order.first, kinds.order.last);

function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

// A tilde sorts what is missing last.
const kindText = ({ group, version, kind }: Gvk) => `${group || '~G'}_${version || '~V'}_${kind || '~K'}`;
const nameText = ({ namespace, name }: Id) => `${namespace || '~X'}|${name || '~N'}`;

function compareRanked(a: Gvk, b: Gvk, ranks: Ranks): number {
  return (ranks.get(a.kind) ?? 0) - (ranks.get(b.kind) ?? 0) || compareText(kindText(a), kindText(b));
}

export function compareKinds(a: Gvk, b: Gvk): number {
  return compareRanked(a, b, DEFAULT_RANKS);
}

/** Puts the items in the order that the root's `sortOptions` ask for. */
export function sortItems(items: Items, kustomization: MapNode): Items {
  const ranks = ranksAskedFor(mapIn(kustomization, 'sortOptions'));
  if (!ranks) return items;
  return items.toSorted(({ id: a }, { id: b }) => {
    // A true Namespace goes before custom kinds of that name, though the core group is otherwise last.
    const isReversed = a.kind === 'Namespace' && b.kind === 'Namespace' && !(a.group && b.group);
    return compareRanked(a, b, ranks) * (isReversed ? -1 : 1) || compareText(nameText(a), nameText(b));
  });
}

/** Undefined keeps the order of the input. */
function ranksAskedFor(options: MapNode | undefined): Ranks | undefined {
  if (!options) return DEFAULT_RANKS;
  const order = textIn(options, 'order');
  const custom = mapIn(options, 'legacySortOptions');
  if (order !== 'fifo' && order !== 'legacy')
    throw renderError(originAt(options, 'order'), '"sortOptions.order" must be fifo or legacy.');
  if (order === 'fifo' && custom)
    throw renderError(custom.origin, '"legacySortOptions" needs `order: legacy`. Remove it, or change the order.');
  if (order === 'fifo') return undefined;
  const kindsIn = (key: string) => scalarsIn(custom, key).map(({ text }) => text);
  return custom ? ranksOf(kindsIn('orderFirst'), kindsIn('orderLast')) : DEFAULT_RANKS;
}
