import { randomUUID } from 'node:crypto';
import { type Json, listAt, stringAt, valueAt } from '../model/json.js';
import { encodePath } from '../report/escape.js';
import type { Annotation } from './annotations.js';
import type { Client } from './client.js';

const PER_REQUEST = 50;
/** A hundred requests: a tenth of what a repository's workflows may make in an hour. */
const MOST_ANNOTATIONS = 5000;

interface CheckRun {
  readonly name: string;
  readonly commit: string;
  readonly conclusion: 'success' | 'failure';
  readonly title: string;
  readonly summary: string;
  readonly annotations: readonly Annotation[];
}

/** Tells `onDelivered` how many annotations have arrived, so that a failure halfway neither loses nor repeats any. */
export async function createCheckRun(
  client: Client,
  run: CheckRun,
  onDelivered: (count: number) => void,
): Promise<void> {
  const { name, commit, conclusion, title, summary } = run;
  const annotations = run.annotations.slice(0, MOST_ANNOTATIONS);
  const outputFrom = (start: number) => ({
    title,
    summary,
    annotations: annotations.slice(start, start + PER_REQUEST).map(toCheckAnnotation),
  });
  const id = randomUUID();
  const body = { name, head_sha: commit, external_id: id, status: 'completed', conclusion, output: outputFrom(0) };
  const created = await client.request('POST', 'check-runs', body, async () => {
    const runs = await client.request('GET', `commits/${commit}/check-runs?check_name=${encodePath(name)}&filter=all`);
    return listAt(runs, 'check_runs').find((found) => stringAt(found, 'external_id') === id);
  });
  onDelivered(Math.min(PER_REQUEST, annotations.length));

  const path = `check-runs/${Number(valueAt(created, 'id'))}`;
  for (let start = PER_REQUEST; start < annotations.length; start += PER_REQUEST) {
    // An update appends, so repeating one that did arrive would double its annotations.
    await client.request('PATCH', path, { output: outputFrom(start) }, async (): Promise<Json | undefined> => {
      const current = await client.request('GET', path);
      return Number(valueAt(current, 'output', 'annotations_count')) > start ? current : undefined;
    });
    onDelivered(Math.min(start + PER_REQUEST, annotations.length));
  }
}

/** The API needs a path and a line; these are what the runner itself uses when there is none. */
function toCheckAnnotation({ level, file = '.github', line = 1, title, message }: Annotation) {
  const annotation_level = level === 'error' ? 'failure' : level;
  return { path: file, start_line: Math.max(line, 1), end_line: Math.max(line, 1), annotation_level, title, message };
}
