import { createRequire } from 'node:module';

/**
 * A large package that most runs never need, and that is wanted in the middle of synchronous code. `name` is one of
 * the `imports` of package.json; in the bundle it leads to a file of its own, which is not even read until then.
 */
export function latePackage<T>(name: `#${string}`): () => T {
  let loaded: T | undefined;
  return () => {
    loaded ??= createRequire(import.meta.url)(name) as T;
    return loaded;
  };
}
