import type { AdmissionRequest, KindInfo } from '../../../model/admission.js';
import { type Json, stringAt, stringsAt } from '../../../model/json.js';
import { namespaceOf } from '../host/request.js';

/** An entry of `resourceRules` or `excludeResourceRules`. */
export interface ResourceRule {
  readonly apiGroups: readonly string[];
  readonly apiVersions: readonly string[];
  readonly operations: readonly string[];
  readonly resources: readonly { readonly plural: string; readonly subresource: string }[];
  readonly resourceNames: readonly string[];
  readonly scope: string;
}

export function resourceRuleOf(rule: Json): ResourceRule {
  return {
    apiGroups: stringsAt(rule, 'apiGroups'),
    apiVersions: stringsAt(rule, 'apiVersions'),
    operations: stringsAt(rule, 'operations'),
    resources: stringsAt(rule, 'resources').map((text) => {
      const [plural = '', subresource = ''] = text.split('/');
      return { plural, subresource };
    }),
    resourceNames: stringsAt(rule, 'resourceNames'),
    scope: stringAt(rule, 'scope') ?? '*',
  };
}

const is = (wanted: string, actual: string) => wanted === actual || wanted === '*';

export function admits(wanted: readonly string[], actual: string): boolean {
  return wanted.includes(actual) || wanted.includes('*');
}

export function coversKind(rule: ResourceRule, { group, resource }: KindInfo): boolean {
  return admits(rule.apiGroups, group) && rule.resources.some(({ plural }) => is(plural, resource));
}

/** Whether the rule selects the request, its API version aside. */
export function coversInSomeVersion(rule: ResourceRule, request: AdmissionRequest): boolean {
  const { kind, subresource = '' } = request;
  return (
    admits(rule.apiGroups, kind.group) &&
    rule.resources.some((wanted) => is(wanted.plural, kind.resource) && is(wanted.subresource, subresource)) &&
    (request.policyUpdate === true || admits(rule.operations, request.operation)) &&
    is(rule.scope, namespaceOf(request) ? 'Namespaced' : 'Cluster') &&
    (rule.resourceNames.length === 0 || rule.resourceNames.includes(request.id.name))
  );
}

export function covers(rule: ResourceRule, request: AdmissionRequest): boolean {
  return admits(rule.apiVersions, request.kind.version) && coversInSomeVersion(rule, request);
}

/** `CREATE, UPDATE of apps/v1 deployments` */
export function describeRule({ apiGroups, apiVersions, operations, resources, resourceNames, scope }: ResourceRule) {
  const served = apiGroups.flatMap((group) => apiVersions.map((version) => (group ? `${group}/${version}` : version)));
  const plurals = resources.map(({ plural, subresource }) => (subresource ? `${plural}/${subresource}` : plural));
  const names = resourceNames.length > 0 ? ` named ${resourceNames.join(', ')}` : '';
  const scoped = scope === '*' ? '' : ` in scope ${scope}`;
  return `${operations.join(', ')} of ${served.join(', ')} ${plurals.join(', ')}${names}${scoped}`;
}
