import { createHash } from 'node:crypto';
import { gitIn } from '../repository.js';

export const BOT = 'github-actions[bot]';

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

function validate(holds: boolean, message: string) {
  if (!holds) throw new Refusal(422, message);
}

function found(value) {
  if (value === undefined) throw new Refusal(404, 'Not Found');
  return value;
}

function page(items, query: URLSearchParams) {
  const size = Math.min(Number(query.get('per_page') ?? 30), 100);
  return items.slice((Number(query.get('page') ?? 1) - 1) * size).slice(0, size);
}

/** The part of GitHub's API that the action uses, with the limits that GitHub documents. */
export class Api {
  /** Who the token is. */
  login = BOT;
  permissions = new Set(['pull-requests']);
  pull = { origin: '', base: '', head: '' };
  comments = [];
  reviewComments = [];
  checkRuns = [];
  branches = new Map<string, string>();
  objects = new Map();
  private lastId = 0;

  addComment(body: string, login: string | null = this.login) {
    validate(body.length <= 65_536, 'Body is too long (maximum is 65536 characters)');
    const comment = { id: ++this.lastId, body, user: login && { login } };
    this.comments.push(comment);
    return comment;
  }

  filesOn(branch: string) {
    return this.objects.get(this.objects.get(this.branches.get(branch)).tree);
  }

  answer(method: string, path: string, query: URLSearchParams, body) {
    for (const [pattern, permission, handle] of this.routes(query, body)) {
      const match = new RegExp(`^${pattern}$`).exec(`${method} ${path}`);
      if (!match) continue;
      if (permission && !this.permissions.has(permission))
        throw new Refusal(403, 'Resource not accessible by integration');
      return handle(match[1]);
    }
    throw new Refusal(404, 'Not Found');
  }

  private routes(query: URLSearchParams, body) {
    const comment = (id) => found(this.comments.find((candidate) => candidate.id === Number(id)));
    const checkRun = (id) => found(this.checkRuns.find((candidate) => candidate.id === Number(id)));
    const editComment = (id) => {
      validate(body.body.length <= 65_536, 'Body is too long (maximum is 65536 characters)');
      return Object.assign(comment(id), { body: body.body });
    };
    const deleteComment = (id) => void this.comments.splice(this.comments.indexOf(comment(id)), 1);
    return [
      ['POST graphql', '', () => ({ data: { viewer: { login: this.login } } })],
      ['GET pulls/7', '', () => ({ head: { sha: this.pull.head } })],
      ['GET issues/7/comments', '', () => page(this.comments, query)],
      ['POST issues/7/comments', 'pull-requests', () => this.addComment(body.body)],
      ['PATCH issues/comments/(\\d+)', 'pull-requests', editComment],
      ['DELETE issues/comments/(\\d+)', 'pull-requests', deleteComment],
      ['GET pulls/7/comments', '', () => page(this.reviewComments, query)],
      ['POST pulls/7/reviews', 'pull-requests', () => this.review(body)],
      ['POST check-runs', 'checks', () => this.createCheckRun(body)],
      ['PATCH check-runs/(\\d+)', 'checks', (id) => this.annotate(checkRun(id), body.output)],
      ['GET check-runs/(\\d+)', 'checks', checkRun],
      [
        'GET commits/(\\w+)/check-runs',
        'checks',
        (sha) => ({ check_runs: this.checkRuns.filter((run) => run.head_sha === sha) }),
      ],
      ['GET git/ref/heads/(.+)', '', (name) => ({ object: { sha: found(this.branches.get(name)) } })],
      ['GET git/commits/(\\w+)', '', (sha) => ({ tree: { sha: found(this.objects.get(sha)).tree } })],
      ['POST git/trees', 'contents', () => this.createTree(body)],
      ['POST git/commits', 'contents', () => this.store(body)],
      ['POST git/refs', 'contents', () => this.moveBranch(body.ref.replace('refs/heads/', ''), body.sha)],
      ['PATCH git/refs/heads/(.+)', 'contents', (name) => this.moveBranch(name, body.sha)],
    ] as const;
  }

  private review({ commit_id, comments }) {
    const { origin, base } = this.pull;
    for (const { path, line } of comments) {
      const hunks = gitIn(origin, 'diff', `${base}...${commit_id}`, '--', path).matchAll(/^@@ \S+ \+(\d+),(\d+)/gm);
      const inDiff = [...hunks].some(([, start, length]) => line >= +start && line < +start + +length);
      validate(inDiff, 'line must be part of the diff');
    }
    this.reviewComments.push(...comments.map((comment) => ({ ...comment, user: { login: this.login } })));
    return { id: ++this.lastId };
  }

  private createCheckRun(body) {
    const run = this.annotate({ ...body, id: ++this.lastId, annotations: [] }, body.output);
    this.checkRuns.push(run);
    return run;
  }

  private annotate(run, { title, summary, annotations }) {
    validate(title && summary && summary.length <= 65_535, 'Invalid output');
    validate(annotations.length <= 50, 'Only 50 annotations are allowed per request');
    for (const { path, start_line, end_line, annotation_level, title, message } of annotations) {
      validate(path && message && start_line >= 1 && end_line >= start_line, 'Invalid annotation');
      validate(
        ['notice', 'warning', 'failure'].includes(annotation_level) && title.length <= 255,
        'Invalid annotation',
      );
    }
    run.annotations.push(...annotations);
    return Object.assign(run, { output: { title, summary, annotations_count: run.annotations.length } });
  }

  private createTree({ base_tree, tree }) {
    const files = Object.fromEntries(tree.map(({ path, content }) => [path, content]));
    return this.store({ ...this.objects.get(base_tree), ...files });
  }

  private store(object) {
    const sha = createHash('sha1').update(JSON.stringify(object)).digest('hex');
    this.objects.set(sha, object);
    return { sha };
  }

  private moveBranch(name: string, sha: string) {
    const tip = this.branches.get(name);
    validate(tip === sha || this.objects.get(sha).parents[0] === tip, 'Update is not a fast forward');
    this.branches.set(name, sha);
    return { object: { sha } };
  }
}
