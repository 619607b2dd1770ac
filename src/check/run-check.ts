import { SetupError } from '../model/diagnostic.js';
import type { Report, Result } from '../model/report.js';
import { idOf } from '../model/resource.js';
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
  const head = base ? worlds.withEmptiedClusters(baseBinds ? worlds.sideUnder(sides.head, base) : own, base) : own;
  const all = base ? [head, base] : [head];
  const scope = scopeOf(worlds, all);
  requireConfiguredPaths(head, base);
  // A change that breaks the only policies is at fault itself, which only the review can show.
  if (!base?.judges.some(({ rules }) => hasPolicies(rules))) requirePolicies(head, settings);

  const configChanged = base !== undefined && head.config.fingerprint !== base.config.fingerprint;
  const ledger = review({ sides, head, base, scope, everything: configChanged, gate: settings });
  if (!ledger.diagnostics.some(({ severity, change }) => severity === 'error' && change === 'new'))
    requirePolicies(head, settings);
  for (const world of baseBinds ? [own, head] : [own]) enterPolicyMistakes(ledger, world, base);
  if (worlds.stdin && ledger.resources === 0 && ledger.diagnostics.every(({ blocking }) => !blocking)) {
    throw new SetupError('Standard input holds no Kubernetes resources. Check the command that feeds it.');
  }
  if (base && !baseBinds && (configChanged || rulesDiffer(head, base))) enterWeakenings(ledger, worlds, head, base);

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

/** Judges the head once more, by the base's rules, to see what the change's own rules let in. */
function enterWeakenings(ledger: Ledger, worlds: Worlds, head: World, base: World): void {
  const { sides } = worlds;
  const bound = worlds.sideUnder(sides.head, base);
  const gate = { failOn: ledger.gate.failOn, strict: false };
  const underBase = review({
    sides,
    head: bound,
    base,
    scope: scopeOf(worlds, [bound, head, base]),
    everything: true,
    gate,
  });
  for (const warning of weakenings(ledger.results, underBase.results, head, base)) ledger.addDiagnostic(warning, 'new');
}

/** An old mistake blocks too when the change edits its policy, or when it leaves a cluster with no policy at all. */
function enterPolicyMistakes(ledger: Ledger, head: World, base: World | undefined): void {
  for (const judge of head.judges) {
    const { diagnostics, policies, documents } = judge.rules;
    const before = base && (counterpartOf(judge, head, base) ?? base.judges.at(-1));
    const checkedNothing =
      policies.policies.every(({ isUnloaded }) => isUnloaded) &&
      ledger.roots.some(({ cluster }) => cluster === judge.plan.name);
    const edited = new Set(
      documents.filter(({ value }) => ledger.changedPolicies.has(idOf(value).name)).map(({ origin }) => origin.file),
    );
    ledger.addDiagnostics(
      diagnostics,
      before?.rules.diagnostics ?? [],
      undefined,
      ({ location }) => checkedNothing || edited.has(location.file),
    );
  }
}
