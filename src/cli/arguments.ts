import { type ParseArgsConfig, parseArgs } from 'node:util';
import { messageOf, SetupError } from '../model/diagnostic.js';
import { spellingHint } from '../model/spelling.js';

type Options = NonNullable<ParseArgsConfig['options']>;

export function parseArguments<const T extends Options>(args: string[], options: T) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const unknown = /^Unknown option '([^']+)'/.exec(messageOf(error))?.[1];
    const flags = Object.keys(options).map((name) => `--${name}`);
    const cause = unknown ? `There is no flag ${unknown}.${spellingHint(unknown, flags)}` : `${messageOf(error)}.`;
    throw new SetupError(`${cause} See --help.`);
  }
}

export function oneOf<const T extends string>(flag: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new SetupError(`${flag} cannot be "${value}". Use one of: ${choices.join(', ')}.`);
  return choice;
}
