import { describe, expect, it } from 'vitest';
import { CelError } from '../../../src/lang/cel/index.js';
import { evaluate, thrownBy } from './evaluation.js';
import { CONFIG_MAP, FAILS, LIBRARY_CASES, shown } from './library-cases.js';

describe.each(Object.entries(LIBRARY_CASES))('%s', (_, cases) => {
  for (const [expression, expected] of cases) {
    it(expression, () => {
      if (expected === FAILS) expect(() => evaluate(`[${expression}].size()`, CONFIG_MAP)).toThrow(CelError);
      else expect(evaluate(shown(expression), CONFIG_MAP)).toBe(expected);
    });
  }
});

it.each(['int', 'quantity', 'url', 'ip', 'timestamp', 'json.unmarshal', 'yaml.parse', 'base64.decode'])(
  'keeps the text that %s could not parse out of its error',
  (name) => {
    expect(thrownBy(() => evaluate(`${name}(object.key)`, { key: '[hunter2' })).message).not.toContain('hunter2');
  },
);
