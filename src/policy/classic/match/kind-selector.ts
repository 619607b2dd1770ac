import { wildcardMatches } from '../../../kube/wildcard.js';
import type { KindInfo } from '../../../model/admission.js';

/** An entry of `kinds`. Every part may hold wildcards. */
interface KindSelector {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  readonly subresource: string;
}

/** Reads `[[group/]version/]Kind[/subresource]`; a dot may stand for the last slash. */
export function parseKindSelector(text: string): KindSelector {
  const slashed = text.split('/');
  const parts = [...slashed.slice(0, -1), ...(slashed.at(-1) ?? '').split('.')];
  const [first = '', second = ''] = parts;
  const startsWithVersion = /^v\d|\*$/.test(first);
  if (parts.length === 1) return selectorOf(['*', '*', first]);
  if (parts.length === 2) {
    const isSubresource = !startsWithVersion || (first === '*' && second === second.toLowerCase());
    return selectorOf(isSubresource ? ['*', '*', ...parts] : ['*', ...parts]);
  }
  return selectorOf(parts.length === 3 && startsWithVersion ? ['*', ...parts] : parts);
}

function selectorOf([group = '', version = '', kind = '', subresource = '']: readonly string[]): KindSelector {
  return { group, version, kind, subresource };
}

export function selectsKind(selector: KindSelector, { group, version, kind }: KindInfo, subresource = ''): boolean {
  if (selector.kind !== kind && !wildcardMatches(selector.kind, kind)) return false;
  if (!wildcardMatches(selector.group, group) || !wildcardMatches(selector.version, version)) return false;
  // A rule on Pods also covers the subresource that adds containers to them.
  return (
    wildcardMatches(selector.subresource, subresource) || (kind === 'Pod' && subresource === 'ephemeralcontainers')
  );
}

/** As autogen sees it, so `Pod/exec` counts. */
export function namesPod(text: string): boolean {
  return parseKindSelector(text).kind === 'Pod';
}
