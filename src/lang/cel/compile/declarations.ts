import { spellingHint } from '../../../model/spelling.js';
import { CelCompileError } from '../errors.js';
import type { Overload } from '../overload.js';
import { chargeText } from '../runtime/budget.js';
import { noOverload } from '../runtime/no-overload.js';
import type { List, Value } from '../values.js';
import { MACRO_FORMS } from './macros.js';

/** What an expression may refer to. */
export interface Declarations {
  readonly variables: ReadonlySet<string>;
  /** The fields of those variables whose fields are all known. */
  readonly members: Readonly<Record<string, readonly string[]>>;
  readonly functions: FunctionTable;
  readonly mutation: boolean;
  readonly homogeneousLiterals: boolean;
  readonly untyped: readonly string[];
}

export class FunctionTable {
  private readonly byName = new Map<string, Overload[]>();

  constructor(overloads: readonly Overload[]) {
    for (const overload of overloads) {
      const others = this.byName.get(overload.name);
      if (others) others.push(overload);
      else this.byName.set(overload.name, [overload]);
    }
  }

  has(name: string): boolean {
    return this.byName.has(name);
  }

  namesIn(namespace: string): string[] {
    return [...this.byName.keys()].filter((name) => name.startsWith(`${namespace}.`));
  }

  /** Picks the overloads that the form of a call allows; the types of the arguments choose among them at run time. */
  dispatcher(name: string, isMethod: boolean, arity: number, offset: number): (args: List) => Value {
    const overloads = this.byName.get(name)?.filter((one) => one.isMethod === isMethod && one.arity === arity);
    if (!overloads?.length) throw new CelCompileError(this.describeMisuse(name), offset);
    return (args) => {
      for (const argument of args) if (typeof argument === 'string') chargeText(argument.length);
      for (const overload of overloads) {
        const result = overload.apply(args);
        if (result !== undefined) return result;
      }
      throw noOverload(name, args);
    };
  }

  private describeMisuse(name: string): string {
    const forms = this.byName.get(name)?.map(formOf) ?? MACRO_FORMS.get(name);
    if (forms) return `Wrong use of "${name}". Write ${[...new Set(forms)].join(' or ')}.`;
    return `Unknown function "${name}".${spellingHint(name, [...this.byName.keys(), ...MACRO_FORMS.keys()])}`;
  }
}

function formOf({ name, isMethod, arity }: Overload): string {
  const blanks = Array.from({ length: isMethod ? arity - 1 : arity }, () => '_').join(', ');
  return `${isMethod ? '_.' : ''}${name}(${blanks})`;
}
