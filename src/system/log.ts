import { writeSync } from 'node:fs';
import { errorCodeOf } from './process.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: control and direction characters could rewrite a terminal
const UNPRINTABLE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Makes text safe for a terminal and for a workflow's log, which obeys `::` after leading blanks and `##[` anywhere. */
export function defuse(text: string): string {
  return text
    .replace(UNPRINTABLE, '')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

export function writeOut(text: string): void {
  writeAll(1, text);
}

export function writeErr(text: string): void {
  writeAll(2, text);
}

/** Synchronous, so that a large report is never queued in memory or cut short at exit. */
export function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      // The reader, such as `head`, has seen enough.
      if (errorCodeOf(error) === 'EPIPE') return;
      if (errorCodeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.2);
    }
  }
}
