import { requirementHolds } from '../../kube/selector.js';
import { field, type JsonObject } from '../../model/json.js';
import type { ScalarNode } from '../../model/node.js';
import { renderError } from './render-error.js';

type Condition = (labels: JsonObject) => boolean;

const TOKEN = /!=|==|[!=<>(),]|[^\s!=<>(),]+/g;
const NAME = /^[a-z\d]([\w.-]{0,61}[a-z\d])?$/i;
const PREFIX = /^[a-z\d]([a-z\d.-]{0,251}[a-z\d])?$/;

const OPERATORS = new Map([
  ['=', 'In'],
  ['==', 'In'],
  ['!=', 'NotIn'],
  ['in', 'In'],
  ['notin', 'NotIn'],
]);

/** Parses a selector as `kubectl -l` takes it: `tier=web,env in (a,b),!legacy`. */
export function parseLabelSelector({ text, origin }: ScalarNode): Condition {
  const clauses: string[][] = [[]];
  let isInSet = false;
  for (const token of text.match(TOKEN) ?? []) {
    if (token === '(' || token === ')') isInSet = token === '(';
    if (token === ',' && !isInSet) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  const conditions = (text.trim() === '' ? [] : clauses).map((clause) => {
    const condition = conditionOf(clause);
    if (condition) return condition;
    throw renderError(
      origin,
      `"${text}" is not a valid selector. Write it as for kubectl, such as \`tier=web,env in (a,b)\`.`,
    );
  });
  return (labels) => conditions.every((holds) => holds(labels));
}

function conditionOf([first = '', operator, ...rest]: readonly string[]): Condition | undefined {
  if (operator === undefined) return requirement(first, 'Exists', []);
  if (first === '!') return rest.length === 0 ? requirement(operator, 'DoesNotExist', []) : undefined;
  if (operator === 'in' || operator === 'notin') {
    if (rest[0] !== '(' || rest.at(-1) !== ')') return undefined;
    const values = rest.slice(1, -1).join(' ').split(',');
    return requirement(
      first,
      OPERATORS.get(operator),
      values.map((value) => value.trim()),
    );
  }
  if (rest.length > 1) return undefined;
  const [value = ''] = rest;
  if (operator !== '<' && operator !== '>') return requirement(first, OPERATORS.get(operator), [value]);
  if (!isKey(first) || !/^\d+$/.test(value)) return undefined;
  return (labels) => {
    const actual = String(field(labels, first));
    return (
      /^[-+]?\d+$/.test(actual) && (operator === '<' ? Number(actual) < Number(value) : Number(actual) > Number(value))
    );
  };
}

function requirement(key: string, operator: string | undefined, values: readonly string[]): Condition | undefined {
  if (!operator || !isKey(key) || !values.every((value) => value === '' || NAME.test(value))) return undefined;
  return (labels) => requirementHolds({ key, operator, values }, labels);
}

function isKey(key: string): boolean {
  const slash = key.indexOf('/');
  return NAME.test(key.slice(slash + 1)) && (slash < 0 || PREFIX.test(key.slice(0, slash)));
}
