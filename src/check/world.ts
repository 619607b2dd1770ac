import { type Config, DEFAULT_CLUSTER } from '../config/config.js';
import { type ClusterPlan, coversRoot, type Plan, planClusters } from '../discovery/plan.js';
import { joinLists } from '../discovery/root.js';
import { stdinRoot } from '../discovery/standalone-roots.js';
import type { PathPattern } from '../lang/path-pattern.js';
import { SetupError } from '../model/diagnostic.js';
import { SourceFile } from '../model/source-file.js';
import { holdsRules } from '../policy/kinds.js';
import { ClusterJudge } from './cluster-judge.js';
import { configOf, patternOf } from './named-files.js';
import { counterpartOf } from './root-pairs.js';
import { RuleLoader, type Rules } from './rules.js';
import type { Settings } from './settings.js';
import type { Side, Sides } from './sides.js';

/** One side's clusters, under one side's configuration and policies. */
export interface World {
  readonly side: Side;
  readonly config: Config;
  readonly plan: Plan;
  readonly judges: readonly ClusterJudge[];
}

const STDIN_NAME = '<stdin>';

export class Worlds {
  /** The user's PATHs, from the repository's root. */
  readonly patterns: readonly PathPattern[];
  readonly stdin: SourceFile | undefined;
  private readonly loader: RuleLoader;

  constructor(readonly sides: Sides) {
    const { workspace } = sides;
    const { paths, stdin } = workspace.settings;
    this.patterns = paths.map((given) => patternOf(workspace.pathOf(given)));
    this.stdin = stdin && new SourceFile(STDIN_NAME, stdin);
    this.loader = new RuleLoader(sides);
  }

  /** A side under its own configuration and policies. A mistake in a `binding` configuration ends the run. */
  async own(side: Side, binding: boolean): Promise<World> {
    const config = configOf(this.sides, side, binding);
    const plan = this.plan(side, config);
    const judges: ClusterJudge[] = [];
    for (const cluster of plan.clusters)
      judges.push(this.judge(side, cluster, await this.loader.load(side, plan, cluster, binding)));
    return { side, config, plan, judges };
  }

  /** A side's files under another world's configuration and policies. */
  sideUnder(side: Side, { config, judges: others }: World): World {
    const plan = this.plan(side, config);
    const rulesFor = (name: string) => others.find((judge) => judge.plan.name === name)?.rules;
    const judges = plan.clusters.flatMap((cluster) => {
      const rules = rulesFor(cluster.name) ?? rulesFor(DEFAULT_CLUSTER);
      return rules ? [this.judge(side, cluster, rules)] : [];
    });
    return { side, config, plan, judges };
  }

  /** A discovered cluster that the change empties is still there to delete from. */
  withEmptiedClusters(head: World, base: World): World {
    const taken = new Set(head.judges.map((judge) => counterpartOf(judge, head, base)));
    const rules = head.judges.find(({ plan }) => plan.name === DEFAULT_CLUSTER)?.rules;
    if (!rules || head.plan.isConfigured || base.plan.isConfigured) return head;
    const emptied = base.judges
      .filter((judge) => !taken.has(judge))
      .map(({ plan }) => this.judge(head.side, { ...plan, roots: () => [] }, rules));
    return { ...head, judges: [...head.judges, ...emptied] };
  }

  private judge(side: Side, cluster: ClusterPlan, rules: Rules): ClusterJudge {
    return new ClusterJudge(side, cluster, rules, this.sides.workspace.settings.apiDefaults);
  }

  private plan(side: Side, config: Config): Plan {
    if (!this.stdin) return planClusters(side, config, this.patterns);
    // Piped manifests join every cluster; the repository, if it is needed, only lends its policies and data.
    const piped = stdinRoot(this.stdin);
    const { settings, repository } = this.sides.workspace;
    const none = () => [];
    const alone = {
      clusters: [{ name: DEFAULT_CLUSTER, config: config.shared, roots: none }],
      isConfigured: false,
      hasDeliveries: false,
    };
    const plan = !repository && settings.policies.length > 0 ? alone : planClusters(side, config, []);
    const withInput = (cluster: ClusterPlan): ClusterPlan =>
      plan.isConfigured || cluster.name === DEFAULT_CLUSTER
        ? { ...cluster, roots: joinLists([() => [piped], cluster.roots]) }
        : cluster;
    return { ...plan, clusters: plan.clusters.map(withInput), unclustered: none };
  }
}

export function hasPolicies({ documents, diagnostics }: Rules): boolean {
  return documents.some(({ value }) => holdsRules(value)) || diagnostics.some(({ severity }) => severity === 'error');
}

export function requirePolicies({ judges }: World, { policies, policiesFrom }: Settings): void {
  const named =
    policies.length > 0
      ? undefined
      : judges.find(({ plan, rules }) => plan.config.policies && !hasPolicies(rules))?.plan;
  if (!named && judges.some(({ rules }) => hasPolicies(rules))) return;
  const sources = named?.config.policies?.map(({ value }) => value) ?? policies;
  const where = `in ${sources.join(', ') || 'the repository'}${policiesFrom === 'base' ? ' on the base' : ''}`;
  const reasons = judges
    .flatMap(({ rules }) => rules.diagnostics)
    .map(({ location, message }) => `\n${location.file}:${location.line}: ${message}`);
  throw new SetupError(
    `Found no policies ${where}, so nothing could be checked. Point --policies at them, or start with --policies builtin:pod-security-baseline.${[...new Set(reasons)].join('')}`,
  );
}

/** A change may empty a path, so the base's roots count too. Ignored roots are not there to be matched. */
export function requireConfiguredPaths(head: World, base: World | undefined): void {
  for (const { value, at } of head.plan.clusters.flatMap(({ config }) => config.paths ?? [])) {
    if ([head, base].some((world) => world && coversRoot(value, world.plan, world.side.layout))) continue;
    throw new SetupError(
      `${at.file}:${at.line}: "${value.text}" matches no manifest, kustomization or chart. Correct or remove it.`,
    );
  }
}
