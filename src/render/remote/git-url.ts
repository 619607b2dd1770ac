/** A remote entry of a kustomization, read as a git repository. */
export interface GitBase {
  readonly url: string;
  readonly path: string;
  readonly ref?: string;
}

const SSH_URL = /^ssh:\/\/(?:[^@/]+@)?([^/:]+)(?::\d+)?[/:]/i;
const SCP_STYLE = /^[\w.-]+@([^/:]+)[/:]\/?/;

/** The HTTPS address of a repository. SSH addresses are taken to be served over HTTPS by the same host. */
export function httpsAddressOf(address: string): string {
  const bare = address.replace(/^git::/i, '');
  const ssh = SSH_URL.exec(bare) ?? SCP_STYLE.exec(bare) ?? /^(github\.com)[/:]/i.exec(bare);
  return ssh ? `https://${ssh[1]}/${bare.slice(ssh[0].length)}` : bare;
}

/** Equal for all the ways to write one repository's address. */
export function repositoryIdentity(address: string): string {
  const https = httpsAddressOf(address.trim());
  const url = URL.canParse(https) ? new URL(https) : undefined;
  const identity = url ? `${url.hostname}${url.pathname}` : https;
  return identity.toLowerCase().replace(/(\.git)?\/?$/, '');
}

/** An address fit to show: a password or a query may be a secret. */
export function displayAddress(address: string): string {
  return address.replace(/\/\/[^/@]*@/, '//').replace(/\?.*/s, '');
}

/** Splits as kustomize does: after `_git/NAME`, at `//`, after `.git`, or else after the second part of the path. */
export function parseGitBase(entry: string): GitBase {
  const [address = '', query = ''] = httpsAddressOf(entry).split('?');
  const parameters = new URLSearchParams(query);
  const ref = parameters.get('ref') || parameters.get('version') || undefined;
  const origin = /^\w+:\/\/[^/]*\/?/.exec(address)?.[0] ?? '';
  const rest = address.slice(origin.length);
  const repository =
    /^.*?_git\/[^/]+/.exec(rest) ??
    /^.*?(?=\/\/)/.exec(rest) ??
    /^.*?\.git(?=\/|$)/.exec(rest) ??
    /^[^/]*\/[^/]+/.exec(rest);
  const name = repository?.[0] ?? rest;
  return { url: origin + name, path: rest.slice(name.length).replace(/^\/+/, '') || '.', ref };
}

/** Whether an entry can only be a file, only a repository, or either. */
export function shapeOf(entry: string): 'file' | 'git' | 'either' {
  const path = /^https?:\/\/([^?]*)/i.exec(entry)?.[1];
  if (path === undefined || /\/\/|\.git(\/|$)|\/_git\//.test(path)) return 'git';
  return /\.(ya?ml|json)$/i.test(path) ? 'file' : 'either';
}
