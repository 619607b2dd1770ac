import { SetupError } from '../model/diagnostic.js';
import type { Report, Result } from '../model/report.js';
import { assembleReport } from './assemble-report.js';
import { weakenings } from './gate-weakened.js';
import type { Ledger } from './ledger.js';
import { Redaction } from './redaction.js';
import { review } from './review.js';
import { counterpartOf } from './root-pairs.js';
import { sameRules } from './rules.js';
import { scopeOf } from './scope.js';
import type { Settings } from './settings.js';
import { openSides } from './sides.js';
import { SourceLines } from './source-lines.js';
import { findSuggestions } from './suggestions.js';
import { hasPolicies, requireConfiguredPaths, requirePolicies, type World, Worlds } from './world.js';

/** The whole check. Throws a `SetupError` when it cannot do its job. */
export async function runCheck(settings: Settings): Promise<Report> {
  if (settings.stdin && settings.base)
    throw new SetupError('Piped manifests have no base to compare with. Drop --base or "-".');
  const sides = openSides(settings);
  const worlds = new Worlds(sides);
  const baseBinds = settings.policiesFrom === 'base' && sides.base !== undefined;
  const own = await worlds.own(sides.head, !baseBinds);
  const base = sides.base && (await worlds.own(sides.base.side, baseBinds));
  const head = base && baseBinds ? worlds.sideUnder(sides.head, base) : own;
  const all = base ? [head, base] : [head];
  const scope = scopeOf(worlds, all);
  requireConfiguredPaths(head, base);
  const where =
    settings.policies.length > 0
      ? `in ${settings.policies.join(', ')}`
      : baseBinds
        ? 'on the base'
        : 'in the repository';
  // A change that breaks the only policies is at fault itself, which the review then shows.
  if (!base?.judges.some(({ rules }) => hasPolicies(rules))) requirePolicies(head, where);

  const configChanged = base !== undefined && head.config.fingerprint !== base.config.fingerprint;
  const ledger = review({ sides, head, base, scope, everything: configChanged, gate: settings });
  if (!ledger.diagnostics.some(({ severity, change }) => severity === 'error' && change === 'new'))
    requirePolicies(head, where);
  enterPolicyMistakes(ledger, own, base);
  if (baseBinds) enterPolicyMistakes(ledger, head, base);
  if (worlds.stdin && ledger.resources === 0 && ledger.diagnostics.every(({ blocking }) => !blocking)) {
    throw new SetupError('Standard input holds no Kubernetes resources. Check the command that feeds it.');
  }

  if (base && !baseBinds && (configChanged || rulesDiffer(head, base))) {
    const bound = worlds.sideUnder(sides.head, base);
    const gate = { failOn: settings.failOn, strict: false };
    const underBase = review({
      sides,
      head: bound,
      base,
      scope: scopeOf(worlds, [bound, ...all]),
      everything: true,
      gate,
    });
    for (const warning of weakenings(ledger.results, underBase.results, head, base))
      ledger.addDiagnostic(warning, 'new');
  }

  return assembleReport(ledger, {
    base: sides.base?.commit,
    redaction: new Redaction(all, [...ledger.reviewed]),
    lines: new SourceLines(sides.head.tree, worlds.stdin),
    suggestions: settings.suggestions ? findSuggestions(ledger, worlds, head) : new Map<Result, string>(),
  });
}

function rulesDiffer(head: World, base: World): boolean {
  return head.judges.some((judge) => {
    const before = counterpartOf(judge, head, base);
    return !before || !sameRules(judge.rules, before.rules);
  });
}

/** An old mistake blocks too when it leaves a cluster with no policy at all, for then nothing was checked. */
function enterPolicyMistakes(ledger: Ledger, head: World, base: World | undefined): void {
  for (const judge of head.judges) {
    const { diagnostics, policies } = judge.rules;
    const before = base && (counterpartOf(judge, head, base) ?? base.judges.at(-1));
    const checkedNothing =
      policies.policies.length === 0 && ledger.roots.some(({ cluster }) => cluster === judge.plan.name);
    ledger.addDiagnostics(diagnostics, before?.rules.diagnostics ?? [], undefined, checkedNothing);
  }
}
