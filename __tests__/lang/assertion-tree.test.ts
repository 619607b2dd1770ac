import { expect, it } from 'vitest';
import { departures } from '../../src/lang/assertion-tree.js';

const value = { name: 'web', '(odd)': 1, ports: [{ port: 80 }, { port: 443 }] };

it.each([
  [{ name: 'web' }, []],
  [{ name: 'db' }, ['name is "web", not "db".']],
  [{ constructor: 'a' }, ['constructor is missing, not "a".']],
  [{ absent: null }, []],
  [{ '(length(ports))': 2 }, []],
  [{ name: "(join('', ['w', 'eb']))" }, []],
  [{ '\\(odd)\\': 1 }, []],
  [{ ports: [{ port: 80 }, { port: 8443 }] }, ['ports[1].port is 443, not 8443.']],
  [{ name: ['web'] }, ['name is "web", not a list of 1.']],
  [{ '~.ports': { '(port < `100`)': true } }, ['["~.ports"][1]["(port < `100`)"] is false, not true.']],
  [{ '~.name': 'w' }, ['["~.name"] is "web", not a list or a map.']],
])('holds a value against %j', (tree, expected) => {
  expect(departures(tree, value)).toEqual(expected);
});
