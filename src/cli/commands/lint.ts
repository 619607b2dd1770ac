import { runLint } from '../../check/run-lint.js';
import { defuse, writeOut } from '../../system/log.js';
import { parseArguments } from '../arguments.js';
import { JUDGING_FLAGS, settingsFrom } from '../check-flags.js';
import { formatFrom, OUTPUT_FLAGS, OUTPUT_HELP, printReport, writeFile } from '../output.js';

export const HELP = `Report mistakes in policies, with no resources needed.

Usage: preadmit lint [PATH...] [FLAGS]

PATH is a file, folder, glob or kustomization of policies. Default: the repository's own.

Flags:
  --strict                Warnings fail too
  --config FILE           Default: .preadmit.yaml
  --allow-remote HOST     A host that bases and charts may be fetched from. Repeatable
${OUTPUT_HELP}

Examples:
  preadmit lint
  preadmit lint policies --strict

Exit codes: 0 no errors, 1 errors, 2 could not run.
`;

export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArguments(args, {
    ...JUDGING_FLAGS,
    ...OUTPUT_FLAGS,
    strict: { type: 'boolean' },
  });
  const format = formatFrom(flags.format);
  const { report, documents } = await runLint(
    settingsFrom({ ...flags, policies: [...(flags.policies ?? []), ...positionals] }, []),
  );
  if (format !== 'text') await printReport(report, format, flags.output);
  else {
    const lines = report.diagnostics.map(
      ({ location, severity, code, message }) => `${location.file}:${location.line}: ${severity} ${code}: ${message}\n`,
    );
    const errors = report.diagnostics.filter(({ severity }) => severity === 'error').length;
    const text = defuse(
      `${lines.join('')}Policies: ${documents}. Errors: ${errors}. Warnings: ${lines.length - errors}.\n`,
    );
    if (flags.output === undefined) writeOut(text);
    else writeFile(flags.output, [text]);
  }
  return report.conclusion === 'pass' ? 0 : 1;
}
