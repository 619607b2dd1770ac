import { field, stringAt } from '../../../model/json.js';
import { itemsAt, type Node, nodeAt, originAt } from '../../../model/node.js';
import { spellingHint } from '../../../model/spelling.js';
import { operatorNamed } from '../../classic/conditions/operators.js';
import { CURRENT_OPERATORS } from './condition-shapes.js';
import { conditionsIn, loopsOfRule, targetsOf } from './parts.js';
import type { PolicyLint } from './policy-lint.js';

const OPERATORS = [...CURRENT_OPERATORS, 'In', 'NotIn', 'Equal', 'NotEqual'];
const OPERATIONS = ['CREATE', 'UPDATE', 'DELETE', 'CONNECT'];

export function checkConditions(rule: Node, lint: PolicyLint): void {
  const own = [nodeAt(rule, 'preconditions'), nodeAt(rule, 'validate', 'deny', 'conditions')].flatMap(conditionsIn);
  const inLoops = loopsOfRule(rule)
    .flatMap((loop) => [nodeAt(loop, 'preconditions'), nodeAt(loop, 'deny', 'conditions')])
    .flatMap(conditionsIn);
  for (const condition of [...own, ...inLoops]) checkOperator(condition, (name) => OPERATORS.includes(name), lint);
  for (const condition of own) checkSides(condition, lint);
  // A cluster does not check a target's conditions, and any case works when they run.
  for (const condition of targetsOf(rule).flatMap((target) => conditionsIn(nodeAt(target, 'preconditions')))) {
    checkOperator(condition, (name) => operatorNamed(name) !== undefined, lint);
  }
}

function checkOperator(condition: Node, isKnown: (name: string) => boolean, lint: PolicyLint): void {
  const name = stringAt(condition.value, 'operator');
  if (name !== undefined && isKnown(name)) return;
  const problem = name === undefined ? 'The condition needs an operator.' : `"${name}" is not a condition operator.`;
  const remedy = spellingHint(name ?? '', CURRENT_OPERATORS) || ` Use one of: ${CURRENT_OPERATORS.join(', ')}.`;
  lint.error(originAt(condition, 'operator'), problem + remedy);
}

function checkSides(condition: Node, lint: PolicyLint): void {
  for (const side of ['key', 'value']) {
    if ((field(condition.value, side) ?? null) === null)
      lint.error(condition, `The condition needs a ${side} that is not null.`);
  }
  const value = nodeAt(condition, 'value');
  if (stringAt(condition.value, 'key')?.replaceAll(' ', '') !== '{{request.operation}}' || !value?.value) return;
  if (typeof value.value === 'string' && value.value.startsWith('{{') && value.value.endsWith('}}')) return;
  for (const operation of value.kind === 'list' ? itemsAt(value) : [value]) {
    if (OPERATIONS.some((name) => name === operation.value)) continue;
    lint.error(
      operation,
      `request.operation is never ${JSON.stringify(operation.value)}. Use ${OPERATIONS.join(', ')}.`,
    );
  }
}
