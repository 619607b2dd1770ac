import { field, isList, isObject, type Json } from '../../model/json.js';
import { FUNCTIONS, isTrue, MAX_TEXT, textOf } from './go-template-functions.js';
import { type Operand, type Part, type Pipeline, parseTemplate, TemplateError } from './go-template-syntax.js';

const MAX_STEPS = 100_000;

/** Runs the part of Go's text/template that ApplicationSets use. `strict` is `missingkey=error`. */
export function runTemplate(text: string, data: Json, strict: boolean): string {
  return new Execution(data, strict).run(parseTemplate(text), data);
}

class Execution {
  private readonly variables: { readonly name: string; value: Json }[];
  private steps = 0;

  constructor(
    data: Json,
    private readonly strict: boolean,
  ) {
    this.variables = [{ name: '$', value: data }];
  }

  run(parts: readonly Part[], dot: Json): string {
    let output = '';
    for (const part of parts) {
      output += typeof part === 'string' ? part : this.runAction(part, dot);
      if (++this.steps > MAX_STEPS || output.length > MAX_TEXT) throw new TemplateError('it runs too long', true);
    }
    return output;
  }

  private runAction(part: Exclude<Part, string>, dot: Json): string {
    const { pipeline } = part;
    const value = this.evaluate(pipeline, dot);
    if (part.type === 'output') {
      this.bind(pipeline, [value]);
      return pipeline.variables.length > 0 ? '' : value === null ? '<no value>' : textOf(value);
    }
    const scoped = (parts: readonly Part[], inner: Json, bound: readonly Json[]) => {
      const outer = this.variables.length;
      this.bind(pipeline, bound);
      const output = this.run(parts, inner);
      this.variables.length = outer;
      return output;
    };
    if (!isTrue(value)) return scoped(part.otherwise, dot, [value]);
    if (part.type !== 'range') return scoped(part.body, part.type === 'with' ? value : dot, [value]);
    let output = '';
    for (const [key, item] of entriesOf(value)) {
      output += scoped(part.body, item, pipeline.variables.length > 1 ? [key, item] : [item]);
      if (output.length > MAX_TEXT) throw new TemplateError('it runs too long', true);
    }
    return output;
  }

  private bind({ variables, assigns }: Pipeline, values: readonly Json[]): void {
    variables.forEach((name, index) => {
      const value = values[index] ?? null;
      if (assigns) this.variable(name).value = value;
      else this.variables.push({ name, value });
    });
  }

  private variable(name: string): { value: Json } {
    const found = this.variables.findLast((variable) => variable.name === name);
    if (!found) throw new TemplateError(`the variable ${name} is not defined`);
    return found;
  }

  private evaluate({ commands }: Pipeline, dot: Json): Json {
    let piped: Json[] = [];
    for (const [first, ...rest] of commands) {
      if (first?.type === 'function') piped = [this.call(first.name, rest, piped, dot)];
      else if (first && rest.length + piped.length === 0) piped = [this.valueOf(first, dot)];
      else throw new TemplateError('arguments are given to something that is not a function');
    }
    return piped[0] ?? null;
  }

  private call(name: string, operands: readonly Operand[], piped: readonly Json[], dot: Json): Json {
    if (name === 'and' || name === 'or') {
      let last: Json = null;
      for (const operand of operands) {
        last = this.valueOf(operand, dot);
        if (isTrue(last) === (name === 'or')) return last;
      }
      return piped.length > 0 ? (piped[0] ?? null) : last;
    }
    const call = FUNCTIONS.get(name);
    if (!call) throw new TemplateError(`it calls ${name}`, true);
    const result = call(...operands.map((operand) => this.valueOf(operand, dot)), ...piped);
    // Shared parts could otherwise double a value's size with each call.
    if (++this.steps > MAX_STEPS || JSON.stringify(result).length > MAX_TEXT)
      throw new TemplateError('it runs too long', true);
    return result;
  }

  private valueOf(operand: Operand, dot: Json): Json {
    if (operand.type === 'literal') return operand.value;
    if (operand.type === 'function') return this.call(operand.name, [], [], dot);
    const { root } = operand;
    let value = typeof root !== 'string' ? this.evaluate(root, dot) : root === '.' ? dot : this.variable(root).value;
    for (const key of operand.keys) {
      const child = field(value, key);
      if (child === undefined && this.strict) throw new TemplateError(`there is no parameter "${key}"`);
      value = child ?? null;
    }
    return value;
  }
}

function entriesOf(value: Json): Iterable<readonly [Json, Json]> {
  if (isList(value)) return value.entries();
  if (isObject(value)) return Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  throw new TemplateError('`range` is given neither a list nor a map', true);
}
