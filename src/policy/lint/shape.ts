import { type Diagnostic, errorAt, warningAt } from '../../model/diagnostic.js';
import { describePath, type FieldPath } from '../../model/json.js';
import type { MapNode, Node } from '../../model/node.js';
import { nearestSpelling, spellingHint } from '../../model/spelling.js';

/** What a part of a policy may hold. `object` is any map; a function picks by the value, or defers a shape that contains itself. */
export type Shape =
  | 'string'
  | 'boolean'
  | 'integer'
  | 'object'
  | 'any'
  | { readonly items: Shape }
  | { readonly values: Shape }
  | { readonly allowed: readonly string[] }
  | Fields
  | ((node: Node) => Shape);

interface Fields {
  readonly fields: Readonly<Record<string, Shape>>;
  readonly required: readonly string[];
  readonly open?: boolean;
}

export const listOf = (items: Shape): Shape => ({ items });
export const mapOf = (values: Shape): Shape => ({ values });
export const oneOf = (...allowed: string[]): Shape => ({ allowed });
export const fields = (known: Fields['fields'], required: readonly string[] = []): Shape => ({
  fields: known,
  required,
});

/** Where a cluster ignores unknown fields. One is then an error only if it seems to stand in for a known one. */
export const openFields = (known: Fields['fields']): Shape => ({ fields: known, required: [], open: true });

/** Finds unknown fields, missing fields and wrong types. `kind` names the document. Null counts as absent. */
export function checkShape(node: Node, shape: Shape, kind: string): Diagnostic[] {
  const checker = new ShapeChecker(kind);
  checker.check(node, shape, []);
  return checker.diagnostics;
}

const TYPE_NAMES = {
  string: 'a string',
  boolean: 'true or false',
  integer: 'a whole number',
  object: 'a map',
} as const;

class ShapeChecker {
  readonly diagnostics: Diagnostic[] = [];

  constructor(private readonly kind: string) {}

  check(node: Node, shape: Shape, path: FieldPath): void {
    if (shape === 'any' || isNull(node)) return;
    if (typeof shape === 'function') this.check(node, shape(node), path);
    else if (typeof shape === 'string') {
      if (!hasType(node, shape)) this.wrongType(node, path, TYPE_NAMES[shape]);
    } else if ('allowed' in shape) this.checkChoice(node, shape.allowed, path);
    else if ('items' in shape) {
      if (node.kind !== 'list') this.wrongType(node, path, 'a list');
      else for (const [index, item] of node.items.entries()) this.check(item, shape.items, [...path, index]);
    } else if (node.kind !== 'map') this.wrongType(node, path, 'a map');
    else if ('values' in shape)
      for (const [key, child] of node.entries) this.check(child, shape.values, [...path, key]);
    else this.checkFields(node, shape, path);
  }

  private checkFields(node: MapNode, { fields: known, required, open }: Fields, path: FieldPath): void {
    const misspelt = new Set<string | undefined>();
    for (const [key, child] of node.entries) {
      const shape = Object.hasOwn(known, key) ? known[key] : undefined;
      if (shape) {
        this.check(child, shape, [...path, key]);
        continue;
      }
      const names = Object.keys(known);
      const meant = nearestSpelling(key, names);
      misspelt.add(meant);
      const isHarmless = open && (meant ? node.entries.has(meant) : names.some((name) => node.entries.has(name)));
      const remedy =
        spellingHint(key, names) || ` Remove it, or check its indentation: the fields here are ${names.join(', ')}.`;
      const message = `${this.kind} has no field "${key}" in ${placeOf(path)}.${remedy}`;
      this.diagnostics.push((isHarmless ? warningAt : errorAt)('unknown-field', child.origin, message));
    }
    for (const key of required) {
      if (isNull(node.get(key)) && !misspelt.has(key)) this.invalid(node, `${placeOf(path)} needs the field "${key}".`);
    }
  }

  private checkChoice(node: Node, allowed: readonly string[], path: FieldPath): void {
    if (node.kind !== 'scalar') this.wrongType(node, path, `one of ${allowed.join(', ')}`);
    else if (!allowed.some((choice) => choice === node.value)) {
      const hint = spellingHint(node.text, allowed);
      this.invalid(node, `${placeOf(path)} must be one of ${allowed.join(', ')}, not "${node.text}".${hint}`);
    }
  }

  private wrongType(node: Node, path: FieldPath, expected: string): void {
    const isScalar = node.kind === 'scalar';
    const found = isScalar ? `the ${typeof node.value} ${JSON.stringify(node.value)}` : `a ${node.kind}`;
    const remedy = isScalar && expected === TYPE_NAMES.string ? ' Put it in quotes.' : '';
    this.invalid(node, `${placeOf(path)} must be ${expected}, not ${found}.${remedy}`);
  }

  private invalid(node: Node, problem: string): void {
    this.diagnostics.push(errorAt('invalid-policy', node.origin, `In this ${this.kind}, ${problem}`));
  }
}

function isNull(node: Node | undefined): boolean {
  return node === undefined || (node.kind === 'scalar' && node.value === null);
}

function hasType(node: Node, type: keyof typeof TYPE_NAMES): boolean {
  if (node.kind !== 'scalar') return type === 'object' && node.kind === 'map';
  return type === 'integer' ? Number.isInteger(node.value) : typeof node.value === type;
}

function placeOf(path: FieldPath): string {
  return path.length === 0 ? 'the top level' : describePath(path);
}
