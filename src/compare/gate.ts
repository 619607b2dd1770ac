import type { Diagnostic } from '../model/diagnostic.js';
import type { Verdict } from '../model/policy.js';
import type { Change } from '../model/report.js';

export interface Gate {
  readonly failOn: 'new' | 'all' | 'never';
  readonly strict: boolean;
}

/** `refused` is set when the change makes a request that the cluster would refuse for this, old as it may be. */
export function verdictBlocks(gate: Gate, { outcome, action }: Verdict, change: Change, refused: boolean): boolean {
  if (gate.failOn === 'never' || change === 'fixed') return false;
  if (gate.strict && (outcome === 'unevaluated' || outcome === 'error')) return true;
  if ((outcome !== 'failed' && outcome !== 'error') || action !== 'enforce') return false;
  return change === 'new' || gate.failOn === 'all' || refused;
}

export function diagnosticBlocks(
  gate: Gate,
  { code, severity }: Diagnostic,
  change: Change,
  refused: boolean,
): boolean {
  if (gate.failOn === 'never' || change === 'fixed') return false;
  // Every error but a schema's leaves something unrendered or unevaluated.
  const leavesUnchecked = code === 'not-rendered' || (severity === 'error' && code !== 'schema-invalid');
  if (gate.strict && (leavesUnchecked || code === 'gate-weakened')) return true;
  return severity === 'error' && (change === 'new' || gate.failOn === 'all' || refused);
}
