import { goFloat } from '../../../lang/go-format.js';
import { InputError } from '../../../model/diagnostic.js';
import { LIMITS } from '../../../model/limits.js';
import { type MapNode, type Node, ScalarNode } from '../../../model/node.js';
import { type Location, related, withVia } from '../../../model/origin.js';
import { editFields, mapItems, mapValues } from '../config/field-spec.js';
import { apiVersionOf, CLUSTER, describeId, gvkIn, type Id, makeId, sameId, sameKindAndName } from '../identity.js';
import type { Items } from '../item.js';
import type { Accumulation } from '../layer.js';
import { mapsIn, scalarIn, textIn } from '../node-fields.js';
import { renderError } from '../render-error.js';
import { lookUp, parseFieldPath } from '../replacements/field-path.js';

type Values = ReadonlyMap<string, ScalarNode>;

/** `at` is the entry to blame when the name is taken. */
export function addVar(gathered: Accumulation, declaration: MapNode, at: Location): void {
  const name = textIn(declaration, 'name');
  const first = gathered.vars.get(name);
  if (first) {
    const places = [related(first.origin, 'It is declared here'), related(declaration.origin, 'And here')];
    throw renderError(
      at,
      `The var ${name} is declared twice in this build. Rename one, or use "replacements".`,
      places,
    );
  }
  gathered.vars.set(name, declaration);
}

function objectOf(declaration: MapNode): Id {
  const object = declaration.get('objref');
  const apiVersion = textIn(object, 'apiVersion') || apiVersionOf(gvkIn(object));
  return makeId(apiVersion, textIn(object, 'kind'), textIn(object, 'name'), textIn(object, 'namespace'));
}

/** Ties each var to its resource now. Its value is read at the end of the build, after every overlay. */
export function declareVars(gathered: Accumulation, kustomization: MapNode): void {
  for (const declaration of mapsIn(kustomization, 'vars')) {
    const [name, wanted] = [textIn(declaration, 'name'), objectOf(declaration)];
    const isSame = wanted.namespace || wanted.scope === CLUSTER ? sameId : sameKindAndName;
    const matches = gathered.items.filter((item) => item.wasEver((id) => isSame(id, wanted)));
    if (matches.length > 1) {
      const message = `The var ${name} refers to ${describeId(wanted)}, which could be several resources. Add a namespace to "objref", or give them distinct names.`;
      throw new InputError(
        'ambiguous-reference',
        declaration.origin,
        message,
        matches.map((item) => item.definition(`It could be ${describeId(item.id)}`)),
      );
    }
    gathered.items = gathered.items.map((item) =>
      item === matches[0] ? item.withHistory({ vars: [...item.history.vars, name] }) : item,
    );
    addVar(gathered, declaration, declaration.origin);
  }
}

export function resolveVars(items: Items, gathered: Accumulation): Items {
  if (gathered.vars.size === 0) return items;
  const values = new Map<string, ScalarNode>();
  for (const [name, declaration] of gathered.vars) {
    const value = valueOfVar(name, declaration, items, gathered.isPartial);
    if (value?.kind === 'scalar') values.set(name, value);
  }
  const change = (field: Node): Node => {
    if (field.kind === 'map') return mapValues(field, (value) => expand(value, values));
    if (field.kind === 'scalar') return expand(field, values);
    return mapItems(field, (item) => {
      if (item.kind === 'scalar' && item.tag === 'str') return expand(item, values);
      throw renderError(
        item.origin,
        'With "vars" in the build, each item of this list must be a string. Put it in quotes.',
      );
    });
  };
  return items.map((item) => editFields(item, gathered.fields?.varReference ?? [], { change }));
}

function valueOfVar(name: string, declaration: MapNode, items: Items, isPartial: boolean): Node | undefined {
  const source = items.find(({ history }) => history.vars.includes(name));
  const path =
    scalarIn(declaration.get('fieldref'), 'fieldPath') ?? new ScalarNode('metadata.name', declaration.origin);
  const steps = parseFieldPath(path).flatMap((step) => /^(.*)\[(\d+)\]$/.exec(step)?.slice(1) ?? step);
  const value = source && lookUp(source.node, steps);
  if (value || isPartial) return value;
  const object = describeId(objectOf(declaration));
  if (source)
    throw renderError(
      path.origin,
      `The var ${name} reads ${path.text}, which ${object} does not have. Correct "fieldPath".`,
    );
  throw renderError(
    declaration.origin,
    `The var ${name} refers to ${object}, which is not in the build. Check the apiVersion, kind and name in "objref".`,
  );
}

function textOfValue({ tag, value, text }: ScalarNode): string {
  if (tag === 'float' && typeof value === 'number') return goFloat(value);
  return tag === 'bool' ? String(value) : text;
}

/** Replaces `$(NAME)` and unescapes `$$`. A string that is only a reference takes the type of the value. */
function expand(node: Node, values: Values): Node {
  if (node.kind !== 'scalar' || node.tag !== 'str' || !node.text.includes('$')) return node;
  const { text } = node;
  const step = (value: Node, name: string) => related(value.origin, `The var ${name} takes its value from here`);
  const whole = text.startsWith('$(') && text.endsWith(')') ? values.get(text.slice(2, -1)) : undefined;
  if (whole && typeof whole.value !== 'string' && whole.value !== null)
    return new ScalarNode(
      whole.value,
      withVia(node.origin, step(whole, text.slice(2, -1))),
      whole.tag,
      textOfValue(whole),
    );
  let { origin } = node;
  let length = text.length;
  const used = new Set<string>();
  // Only the part up to the last bracket can hold a reference, which keeps the search linear.
  const end = text.lastIndexOf(')') + 1;
  const head = text.slice(0, end).replace(/\$\$|\$\(([^)]*)\)/g, (reference, name: string | undefined) => {
    const value = name === undefined ? undefined : values.get(name);
    if (name === undefined || !value) return name === undefined ? '$' : reference;
    if (!used.has(name)) origin = withVia(origin, step(value, name));
    used.add(name);
    length += value.text.length;
    if (length > LIMITS.fileBytes)
      throw new InputError(
        'limit-exceeded',
        node.origin,
        'With its vars filled in, this value is larger than a file may be.',
      );
    return textOfValue(value);
  });
  const expanded = head + text.slice(end).replaceAll('$$', () => '$');
  return expanded === text ? node : new ScalarNode(expanded, origin);
}
