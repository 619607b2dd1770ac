import { departures } from '../../lang/assertion-tree.js';
import { QueryError, QuerySyntaxError, UnknownKeyError } from '../../lang/jmespath/index.js';
import type { Json } from '../../model/json.js';
import { locationOf } from '../../model/origin.js';
import { describeResource } from '../../model/resource.js';
import type { Response } from './responses.js';
import type { Subject } from './subjects.js';
import type { Check } from './test-file.js';
import { type Finding, failed, type Judgement, PASSED, unchecked } from './test-result.js';

export function judgeCheck(check: Check, subjects: readonly Subject[]): Finding[] {
  const about = { location: locationOf(check.origin), policy: 'check' };
  try {
    const findings = subjects
      .filter(({ object, isTarget }) => !isTarget && fits(check.match.resource, object))
      .flatMap(({ id, responses }) =>
        responses
          .filter((response) => isPicked(check, response))
          .map((response) => ({
            ...about,
            policy: response.policy.name,
            rule: response.rule,
            resource: describeResource(id),
            ...judge(check, response),
          })),
      );
    return findings.length > 0 ? findings : [{ ...about, ...unchecked('No result fits its "match".') }];
  } catch (error) {
    if (!(error instanceof QuerySyntaxError || error instanceof QueryError || error instanceof UnknownKeyError))
      throw error;
    return [{ ...about, ...failed(`An expression cannot be evaluated: ${error.message}`) }];
  }
}

/** A misspelt key picks nothing, which is reported. */
function fits(tree: Json | undefined, value: Json): boolean {
  try {
    return tree === undefined || departures(tree, value).length === 0;
  } catch (error) {
    if (error instanceof UnknownKeyError) return false;
    throw error;
  }
}

function isPicked({ match }: Check, { status, policy, rule = '' }: Response): boolean {
  return status !== 'excluded' && fits(match.policy, policy.node.value) && fits(match.rule, { name: rule });
}

function judge(check: Check, { rule = '', type, status, message }: Response): Judgement {
  if (status === 'unevaluated') return failed(`Not evaluated. ${message}`);
  const result = { name: rule, ruleType: type, status: status === 'warn' ? 'fail' : status, message };
  const found = check.assert === undefined ? [] : departures(check.assert, result);
  if (found.length > 0) return failed(found.join(' '));
  if (check.error !== undefined && fits(check.error, result)) return failed('The result fits "error", and must not.');
  return PASSED;
}
