import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { isList, type Json, stringAt } from '../model/json.js';
import { ApiError, apiErrorOf, isRefusal } from './api-error.js';
import type { Workflow } from './workflow.js';

const ATTEMPTS = 4;
const FIRST_BACKOFF_MS = 500;
/** GitHub itself gives up on a request after ten seconds. */
const TIMEOUT_MS = 15_000;
const PAGE_SIZE = 100;

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';
/** After a write with an unknown fate: what it made, or undefined if it made nothing. */
type FindWritten = () => Promise<Json | undefined>;

/** GitHub's API for one repository. All its requests share one allowance of waiting. */
export class Client {
  private readonly octokit: ReturnType<typeof getOctokit>;
  private limit: { readonly until: number; readonly error: ApiError } | undefined;
  private login: string | undefined;

  constructor(
    token: string,
    private readonly workflow: Pick<Workflow, 'apiUrl' | 'graphqlUrl' | 'repository'>,
    private patienceMs: number,
  ) {
    this.octokit = getOctokit(token, { baseUrl: workflow.apiUrl, userAgent: 'preadmit' });
  }

  /** `path` lies below the repository. A request that must not happen twice gives `findWritten`. */
  request(method: Method, path: string, body?: object, findWritten?: FindWritten): Promise<Json> {
    return this.persist(method, `/repos/${this.workflow.repository}/${path}`, body, findWritten);
  }

  async list(path: string): Promise<Json[]> {
    const items: Json[] = [];
    for (let page = 1; ; page++) {
      const found = await this.request('GET', `${path}?per_page=${PAGE_SIZE}&page=${page}`);
      if (!isList(found)) throw new ApiError(`GitHub's answer for ${path} is not a list`, 'transient');
      items.push(...found);
      if (found.length < PAGE_SIZE) return items;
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

  private async findLogin(): Promise<string> {
    const unlessRefused = (error: unknown) => {
      if (isRefusal(error, 401, 403, 404)) return null;
      throw error;
    };
    const query = { query: '{ viewer { login } }' };
    const viewer = await this.persist('POST', this.workflow.graphqlUrl, query).catch(unlessRefused);
    return (
      stringAt(viewer, 'data', 'viewer', 'login') ??
      stringAt(await this.persist('GET', '/user').catch(unlessRefused), 'login') ??
      'github-actions[bot]'
    );
  }

  private async persist(method: Method, url: string, body?: object, findWritten?: FindWritten): Promise<Json> {
    if (this.limit && Date.now() < this.limit.until) throw this.limit.error;
    for (let attempt = 1; ; attempt++) {
      const started = Date.now();
      try {
        return await this.send(method, url, body);
      } catch (thrown) {
        const error = apiErrorOf(thrown);
        if (error.fault === 'refused') throw error;
        this.patienceMs -= Date.now() - started;
        const canRetry = await this.waitAfter(error, attempt);
        const written = error.fault === 'transient' ? await findWritten?.() : undefined;
        if (written !== undefined) return written;
        if (!canRetry) throw error;
      }
    }
  }

  private async waitAfter(error: ApiError, attempt: number): Promise<boolean> {
    const waitMs = error.waitMs ?? FIRST_BACKOFF_MS * 2 ** (attempt - 1);
    if (attempt === ATTEMPTS || waitMs > this.patienceMs) {
      if (error.fault === 'rate-limit') this.limit = { until: Date.now() + waitMs, error };
      return false;
    }
    this.patienceMs -= waitMs;
    await sleep(waitMs);
    return true;
  }

  private async send(method: Method, url: string, data?: object): Promise<Json> {
    const request = { signal: AbortSignal.timeout(TIMEOUT_MS) };
    const response = await this.octokit.request({ method, url, ...(data && { data }), request });
    if (response.status === 204) return null;
    // Octokit hands back a body that broke off as text.
    if (typeof response.data !== 'object') throw new ApiError("GitHub's answer broke off", 'transient');
    return response.data;
  }
}
