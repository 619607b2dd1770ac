import { FetchError } from './fetch-error.js';

export interface Credentials {
  readonly host: string;
  readonly token: string;
}

export interface FetchLimits {
  /** For one request or git command. */
  readonly timeoutMs: number;
  /** For one download, and for what an archive unpacks to. */
  readonly bytes: number;
}

/** The largest chart indexes reach 30 MB, and the largest repositories of manifests 150 MB. */
export const FETCH_LIMITS: FetchLimits = { timeoutMs: 60_000, bytes: 256 * 1024 * 1024 };

/** What curl and git need to find the network; they see nothing else of our environment. */
const INHERITED = /^(path|systemroot|(https|all|no)_proxy|ssl_cert_(file|dir)|curl_ca_bundle|git_ssl_cainfo)$/i;

/** The one gate to the network: which hosts may be reached, and which may see the token. */
export class Access {
  private readonly hosts: readonly string[];

  constructor(
    hosts: readonly string[],
    private readonly credentials: Credentials | undefined,
    readonly limits: FetchLimits,
  ) {
    this.hosts = hosts.map((host) => host.toLowerCase().replace(/:443$/, ''));
  }

  /** Parses a URL, and throws unless it may be fetched. */
  admit(address: string, base?: URL): URL {
    if (!URL.canParse(address, base?.href)) throw new FetchError('its address is not a URL. Correct it.');
    const url = new URL(address, base);
    if (url.protocol !== 'https:') {
      throw new FetchError(`only HTTPS is fetched. Use an https:// address, and pass --allow-remote ${url.host}.`);
    }
    if (!this.hosts.some((host) => covers(host, url))) {
      const lead = base && base.host !== url.host ? `${base.host} points to ${url.host}, which` : url.host;
      throw new FetchError(`${lead} is not an allowed host. To fetch it, pass --allow-remote ${url.host}.`);
    }
    url.username = '';
    url.password = '';
    url.hash = '';
    return url;
  }

  /** The Authorization header for a URL, which only the token's own host gets. */
  authorizationFor(url: URL): string | undefined {
    if (this.credentials?.host.toLowerCase() !== url.host) return undefined;
    return `Basic ${Buffer.from(`x-access-token:${this.credentials.token}`).toString('base64')}`;
  }
}

function covers(host: string, url: URL): boolean {
  return host === url.host || host === url.hostname || (host.startsWith('*.') && url.hostname.endsWith(host.slice(1)));
}

export function networkEnvironment(): Record<string, string> {
  const environment: Record<string, string> = { LC_ALL: 'C' };
  for (const [name, value] of Object.entries(process.env)) {
    if (value !== undefined && INHERITED.test(name)) environment[name] = value;
  }
  return environment;
}
