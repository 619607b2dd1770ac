import { field, type Json, type JsonObject, listAt, objectAt, stringAt } from '../model/json.js';

/** One condition of a label selector. `matchLabels` entries become `In` with one value. */
export interface Requirement {
  readonly key: string;
  /** `In`, `NotIn`, `Exists` or `DoesNotExist`; with any other, the requirement never holds. */
  readonly operator: string;
  readonly values: readonly string[];
}

export const NAMESPACE_NAME_LABEL = 'kubernetes.io/metadata.name';

export function requirementsOf(selector: Json | undefined): Requirement[] {
  const byLabel = Object.entries(objectAt(selector, 'matchLabels') ?? {}).map(([key, value]) => ({
    key,
    operator: 'In',
    values: [String(value)],
  }));
  const byExpression = listAt(selector, 'matchExpressions').map((expression) => ({
    key: stringAt(expression, 'key') ?? '',
    operator: stringAt(expression, 'operator') ?? '',
    values: listAt(expression, 'values').map(String),
  }));
  return [...byLabel, ...byExpression];
}

export function labelsOf(object: Json | undefined): JsonObject {
  return objectAt(object, 'metadata', 'labels') ?? {};
}

export function requirementHolds({ key, operator, values }: Requirement, labels: JsonObject): boolean {
  const value = field(labels, key);
  switch (operator) {
    case 'In':
      return value !== undefined && values.includes(String(value ?? ''));
    case 'NotIn':
      return value === undefined || !values.includes(String(value ?? ''));
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    default:
      return false;
  }
}

export function selectorMatches(requirements: readonly Requirement[], labels: JsonObject): boolean {
  return requirements.every((requirement) => requirementHolds(requirement, labels));
}

/** For labels of which only some are known: undefined when the answer depends on the others. */
export function selectorMatchesKnown(requirements: readonly Requirement[], known: JsonObject): boolean | undefined {
  const decidable = requirements.filter(({ key }) => Object.hasOwn(known, key));
  if (!selectorMatches(decidable, known)) return false;
  return decidable.length === requirements.length ? true : undefined;
}

export function describeRequirement({ key, operator, values }: Requirement): string {
  if (operator === 'In' && values.length === 1) return `${key}=${values[0]}`;
  return values.length === 0 ? `${key} ${operator}` : `${key} ${operator} [${values.join(', ')}]`;
}
