export const TEMPLATE_PATH = ['spec', 'template'] as const;
export const CRON_TEMPLATE_PATH = ['spec', 'jobTemplate', 'spec', 'template'] as const;

/** The kinds that keep a Pod's template at `spec.template`. */
export const CONTROLLERS = ['DaemonSet', 'Deployment', 'Job', 'StatefulSet', 'ReplicaSet', 'ReplicationController'];

/** Where a kind keeps a Pod's `metadata` and `spec`; undefined for a kind that makes no Pods. */
export function podTemplatePathOf(kind: string): readonly string[] | undefined {
  if (kind === 'Pod') return [];
  if (kind === 'CronJob') return CRON_TEMPLATE_PATH;
  return CONTROLLERS.includes(kind) ? TEMPLATE_PATH : undefined;
}
