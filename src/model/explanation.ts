import type { Json } from './json.js';
import type { Origin, RelatedLocation } from './origin.js';
import type { Outcome, RuleExplanation } from './policy.js';
import type { ResourceId } from './resource.js';

/** One rendering of one resource, field by field and rule by rule. Secret values are already redacted. */
export interface Explanation {
  readonly cluster: string;
  readonly root: string;
  readonly resource: ResourceId;
  readonly chain: readonly RelatedLocation[];
  readonly fields: readonly { readonly name: string; readonly value: Json; readonly origin: Origin }[];
  readonly rules: readonly ExplainedRule[];
}

export interface ExplainedRule extends RuleExplanation {
  readonly policy: string;
  /** None when the rule does not match. */
  readonly verdicts: readonly { readonly outcome: Outcome; readonly message: string }[];
}
