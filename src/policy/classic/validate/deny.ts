import { type FieldPath, isList, type Json } from '../../../model/json.js';
import { type Condition, Conditions } from '../conditions/conditions.js';
import { ifPossible } from '../fault.js';
import { type Finding, joinSentences, PASSED, quoteFrom } from '../finding.js';
import type { Bindings } from '../variables/bindings.js';
import type { Check, Message } from './check.js';

/** What made a condition hold. */
interface Culprit {
  readonly condition: Condition;
  readonly field: FieldPath | undefined;
  readonly offending: Json;
  readonly isItem: boolean;
}

export function compileDeny(written: Json | undefined, message: Message): Check {
  const conditions = new Conditions(written);
  return (bindings) => {
    if (conditions.unmet(bindings)) return PASSED;
    const culprits = culpritsOf(conditions, bindings);
    const nearest = () => bindings.locate(['element'])[0];
    const text = message(bindings);
    if (culprits.length === 0)
      return [
        {
          outcome: 'failed',
          message: text || 'The rule denies every such request.',
          field: nearest(),
          offending: null,
        },
      ];
    return culprits.map(({ condition, field, offending, isItem }): Finding => {
      const cause = isItem
        ? `${quoteFrom(bindings.subject, offending)}, by ${condition.describe()}`
        : condition.describe(bindings);
      const why = `Denied ${isItem ? 'for' : 'as'} ${cause}.`;
      return {
        outcome: 'failed',
        message: joinSentences(text, condition.message(bindings), why),
        field: field ?? nearest(),
        offending,
      };
    });
  };
}

/** Each `any` condition that holds is an offence of its own. The `all` conditions are one offence together. */
function culpritsOf({ any = [], all }: Conditions, bindings: Bindings): readonly Culprit[] {
  const ofAny = any.flatMap((condition) =>
    ifPossible(() => condition.holds(bindings)) ? blame(condition, bindings) : [],
  );
  if (ofAny.some(({ field }) => field)) return distinct(ofAny);
  // Guards are usually written before the condition that decides.
  const ofAll = all.map((condition) => blame(condition, bindings));
  const best = ofAll.findLast(([first]) => first?.isItem) ?? ofAll.findLast(([first]) => first?.field) ?? ofAll.at(-1);
  return distinct(best ?? ofAny);
}

function blame(condition: Condition, bindings: Bindings): Culprit[] {
  const sides = { key: condition.key.fill(bindings), value: condition.value.fill(bindings) };
  const locators = {
    key: ifPossible(() => condition.key.locator(bindings)),
    value: ifPossible(() => condition.value.locator(bindings)),
  };
  const fieldOf = (side: 'key' | 'value', ...within: FieldPath) =>
    ifPossible(() => locators[side]?.(within))?.find((path) => path.length > 0);
  for (const side of condition.operator?.itemwise ?? []) {
    const items = sides[side];
    if (!isList(items)) continue;
    const culprits = items.flatMap((item, index) => {
      const alone = { ...sides, [side]: [item] };
      if (!condition.operator?.holds(alone.key, alone.value)) return [];
      return { condition, field: fieldOf(side, index), offending: item, isItem: true };
    });
    if (culprits.some(({ field }) => field)) return culprits;
  }
  const [keyField, valueField] = [fieldOf('key'), fieldOf('value')];
  const offending = valueField ? (keyField ? [sides.key, sides.value] : sides.value) : sides.key;
  return [{ condition, field: keyField ?? valueField, offending, isItem: false }];
}

function distinct(culprits: readonly Culprit[]): readonly Culprit[] {
  if (culprits.length < 2) return culprits;
  return [
    ...new Map(culprits.map((culprit) => [JSON.stringify([culprit.field, culprit.offending]), culprit])).values(),
  ];
}
