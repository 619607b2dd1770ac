import type { ScalarNode } from '../../../model/node.js';
import { related, withVia } from '../../../model/origin.js';
import { editField, type FieldEdit, type FieldSpecs, requireScalar } from '../config/field-spec.js';
import { isSelected } from '../identity.js';
import type { Item, Items } from '../item.js';
import { stringNode } from '../node-fields.js';
import kinds from '../tables/kinds.json' with { type: 'json' };

/** Adds a prefix or a suffix to names. A name is located at its last affix, with the rest as further steps. */
export function addAffix(
  items: Items,
  side: 'prefix' | 'suffix',
  affix: ScalarNode | undefined,
  specs: FieldSpecs,
): Items {
  if (!affix) return items;
  const { text, origin } = affix;
  const edit: FieldEdit = {
    create: { kind: 'scalar', origin },
    change(field) {
      const old = requireScalar(field, `a ${side}`);
      const rest = [related(old.origin, 'The rest of the name is set here'), ...(old.origin.via ?? [])];
      return stringNode(side === 'prefix' ? text + old.text : old.text + text, withVia(origin, ...rest), old);
    },
  };
  const record = (item: Item) => {
    const { prefixes, suffixes } = item.history;
    return item.remembered(side === 'prefix' ? { prefixes: [...prefixes, text] } : { suffixes: [...suffixes, text] });
  };
  return items.map((item) => {
    const { id, originalId } = item;
    if (kinds.neverRenamed.some((gvk) => isSelected(originalId, gvk))) return item;
    return specs.reduce((current, spec) => {
      if (!isSelected(originalId, spec)) return current;
      const recorded = spec.path === 'metadata/name' ? record(current) : current;
      return isSelected(id, spec) ? recorded.withNode(editField(recorded.node, spec, edit)) : recorded;
    }, item);
  });
}
