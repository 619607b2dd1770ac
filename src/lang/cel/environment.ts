import { type Declarations, FunctionTable } from './compile/declarations.js';
import { resolve } from './compile/resolve.js';
import { type LibrarySet, librariesOf } from './libraries/index.js';
import type { Overload } from './overload.js';
import { Program } from './program.js';
import { parse } from './syntax/parser.js';

export interface EnvironmentOptions {
  readonly libraries: LibrarySet;
  /** The top-level names that expressions may use, such as `object`. */
  readonly variables: readonly string[];
  /** Functions and methods of the host. */
  readonly functions?: readonly Overload[];
  /** Allows `Object{}`, `Object.spec{}`, `JSONPatch{}` and `jsonpatch.escapeKey`. */
  readonly mutation?: boolean;
  /** Rejects literals that surely mix types, such as `[1, 'a']`, and an optional compared with a literal. */
  readonly homogeneousLiterals?: boolean;
  /** Variables that the real compiler types as `dyn`, so that `[object.kind, 'a']` mixes types too. */
  readonly untyped?: readonly string[];
}

export interface Environment {
  /**
   * Throws CelCompileError. `members` closes variables to the given fields: with `{ variables: ['a'] }`,
   * `variables.b` is an error.
   */
  compile(text: string, members?: Declarations['members']): Program;
}

export function createEnvironment(options: EnvironmentOptions): Environment {
  const { mutation = false, homogeneousLiterals = false, untyped = [] } = options;
  const variables = new Set(options.variables);
  let functions: FunctionTable | undefined;
  return {
    compile(text, members = {}) {
      functions ??= new FunctionTable([...librariesOf(options.libraries, mutation), ...(options.functions ?? [])]);
      return new Program(
        resolve(parse(text), { variables, members, functions, mutation, homogeneousLiterals, untyped }),
      );
    },
  };
}
