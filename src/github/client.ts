import { getOctokit } from '@actions/github';
import { isList, type Json, stringAt, valueAt } from '../model/json.js';
import { ApiError, apiErrorOf, nullIfRefused } from './api-error.js';
import { Patience } from './patience.js';
import type { Workflow } from './workflow.js';

/** GitHub itself gives up on a request after ten seconds. */
const TIMEOUT_MS = 11_000;
const PAGE_SIZE = 100;

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';
/** After a write with an unknown fate: what it made, or undefined if it made nothing. */
type FindWritten = () => Promise<Json | undefined>;

interface Answer {
  readonly body: Json;
  /** A `Link` header names a next page. */
  readonly hasNext?: boolean;
}

/** GitHub's API for one repository. */
export class Client {
  private readonly octokit: ReturnType<typeof getOctokit>;
  private readonly patience: Patience;
  private login: string | undefined;

  constructor(
    private readonly token: string,
    private readonly workflow: Pick<Workflow, 'apiUrl' | 'graphqlUrl' | 'repository'>,
    patienceMs: number,
  ) {
    this.patience = new Patience(patienceMs);
    this.octokit = getOctokit(token, { baseUrl: workflow.apiUrl, userAgent: 'preadmit' });
  }

  /** `path` lies below the repository. A request that must not happen twice gives `findWritten`. */
  async request(method: Method, path: string, body?: object, findWritten?: FindWritten): Promise<Json> {
    return (await this.persist(method, this.urlOf(path), body, findWritten)).body;
  }

  /** Each item once, also when pages overlap because the list grew meanwhile. */
  async list(path: string): Promise<Json[]> {
    const items = new Map<unknown, Json>();
    for (let page = 1; ; page++) {
      const { body, hasNext } = await this.persist('GET', this.urlOf(`${path}?per_page=${PAGE_SIZE}&page=${page}`));
      if (!isList(body)) throw new ApiError(`GitHub's answer for ${path} is not a list`, 'transient');
      const known = items.size;
      for (const item of body) items.set(valueAt(item, 'id') ?? JSON.stringify(item), item);
      if (items.size === known || (!hasNext && body.length < PAGE_SIZE)) return [...items.values()];
    }
  }

  /** The comments that our own token wrote. Anyone can copy a marker, but not an author. */
  async ownAmong(comments: readonly Json[]): Promise<Json[]> {
    if (comments.length === 0) return [];
    this.login ??= await this.findLogin();
    // GraphQL may name an app without the suffix that REST gives it.
    const names = [this.login, `${this.login}[bot]`];
    return comments.filter((comment) => names.includes(stringAt(comment, 'user', 'login') ?? ''));
  }

  private urlOf(path: string): string {
    return `/repos/${this.workflow.repository}/${path}`;
  }

  private async findLogin(): Promise<string> {
    const ask = (method: Method, url: string, body?: object) =>
      this.persist(method, url, body).then((answer) => answer.body, nullIfRefused);
    const viewer = await ask('POST', this.workflow.graphqlUrl, { query: '{ viewer { login } }' });
    return (
      stringAt(viewer, 'data', 'viewer', 'login') ??
      stringAt(await ask('GET', '/user'), 'login') ??
      'github-actions[bot]'
    );
  }

  private async persist(method: Method, url: string, body?: object, findWritten?: FindWritten): Promise<Answer> {
    const obstacle = this.patience.obstacle();
    if (obstacle) throw obstacle;
    for (let attempt = 1; ; attempt++) {
      const started = Date.now();
      try {
        return await this.send(method, url, body);
      } catch (thrown) {
        const error = apiErrorOf(thrown, this.token);
        if (error.fault === 'refused') throw error;
        const canRetry = await this.patience.waitAfter(error, attempt, Date.now() - started);
        const written = error.fault === 'transient' ? await findWritten?.() : undefined;
        if (written !== undefined) return { body: written };
        if (!canRetry) throw error;
      }
    }
  }

  private async send(method: Method, url: string, data?: object): Promise<Answer> {
    const request = { signal: AbortSignal.timeout(TIMEOUT_MS) };
    const response = await this.octokit.request({ method, url, ...(data && { data }), request });
    if (response.status === 204) return { body: null };
    // Octokit hands back a body that broke off as text.
    if (typeof response.data !== 'object') throw new ApiError("GitHub's answer broke off", 'transient');
    return { body: response.data, hasNext: response.headers.link?.includes('rel="next"') };
  }
}
