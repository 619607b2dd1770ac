import { appendFileSync } from 'node:fs';
import { setOutput } from '@actions/core';
import type { StepLog } from '../github/step-log.js';
import { messageOf } from '../model/diagnostic.js';

export function setOutputs(outputs: Readonly<Record<string, string | number>>, log: StepLog): void {
  try {
    // The toolkit refuses to create the file.
    if (process.env.GITHUB_OUTPUT) appendFileSync(process.env.GITHUB_OUTPUT, '');
    for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  } catch (error) {
    log.say('warning', `Could not set the outputs: ${messageOf(error)}`);
  }
}
