import { expect, test } from 'vitest';
import { printed, problems, recordedCases, render } from '../../support/kustomize.js';

test.each(recordedCases().map((entry) => [entry.name, entry] as const))('%s', (_, { files, output, error }) => {
  const rendered = render(files);
  expect({ output: printed(rendered), error: problems(rendered) }).toEqual({ output, error });
});
