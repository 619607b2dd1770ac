import type { Scalar } from '../../model/json.js';

export class TemplateError extends Error {
  constructor(
    message: string,
    /** Argo CD may well accept the template; it is this reader that falls short. */
    readonly unsupported = false,
  ) {
    super(message);
  }
}

export type Operand =
  | { readonly type: 'literal'; readonly value: Scalar }
  | { readonly type: 'function'; readonly name: string }
  /** `root` is `.`, a variable's name, or a pipeline in parentheses. */
  | { readonly type: 'field'; readonly root: string | Pipeline; readonly keys: readonly string[] };

export interface Pipeline {
  readonly variables: readonly string[];
  readonly assigns: boolean;
  readonly commands: readonly (readonly Operand[])[];
}

export type Part =
  | string
  | { readonly type: 'output'; readonly pipeline: Pipeline }
  | {
      readonly type: 'if' | 'with' | 'range';
      readonly pipeline: Pipeline;
      readonly body: Part[];
      readonly otherwise: Part[];
    };

const MAX_NESTING = 50;
const TOKEN = /(\s+-\}\}\s*|\s*\}\})|\s*("(?:[^"\\]|\\.)*"|`[^`]*`|\/\*.*?\*\/|:=|[=|(,]|\)(?:\.\w+)*|[\w$.+-]+)/sy;

export function parseTemplate(text: string): Part[] {
  const items = split(text);
  const parts = parseParts(items, 0);
  if (items.length > 0) throw new TemplateError('an `end` or an `else` has no block');
  return parts;
}

/** Text, and the tokens of each action. */
function split(text: string): (string | string[])[] {
  const items: (string | string[])[] = [];
  let at = 0;
  for (let open = text.indexOf('{{'); open >= 0; open = text.indexOf('{{', at)) {
    const trims = /^-\s/.test(text.slice(open + 2, open + 4));
    items.push(trims ? text.slice(at, open).trimEnd() : text.slice(at, open));
    const tokens: string[] = [];
    TOKEN.lastIndex = open + (trims ? 3 : 2);
    for (;;) {
      const [, close, token] = TOKEN.exec(text) ?? [];
      if (close) break;
      if (token === undefined) throw new TemplateError('an action is malformed or not closed');
      if (!token.startsWith('/*')) tokens.push(token);
    }
    if (tokens.length > 0) items.push(tokens);
    at = TOKEN.lastIndex;
  }
  return [...items, text.slice(at)];
}

/** Consumes items up to an `end` or an `else`, which it leaves. */
function parseParts(items: (string | string[])[], depth: number): Part[] {
  const parts: Part[] = [];
  for (let item = items[0]; item !== undefined; item = items[0]) {
    if (typeof item !== 'string' && (item[0] === 'end' || item[0] === 'else')) break;
    items.shift();
    parts.push(typeof item === 'string' ? item : parseAction(item, items, depth));
  }
  return parts;
}

function parseAction(tokens: string[], items: (string | string[])[], depth: number): Part {
  if (depth > MAX_NESTING) throw new TemplateError('it nests too deeply', true);
  const [type] = tokens;
  if (/^(define|template|block|break|continue)$/.test(type ?? '')) throw new TemplateError(`it uses \`${type}\``, true);
  if (type !== 'if' && type !== 'with' && type !== 'range') return { type: 'output', pipeline: parseWhole(tokens) };
  const block = { type, pipeline: parseWhole(tokens.slice(1)), body: parseParts(items, depth + 1) } as const;
  let closer = items.shift();
  let otherwise: Part[] = [];
  if (Array.isArray(closer) && closer[0] === 'else') {
    if (closer.length > 1) return { ...block, otherwise: [parseAction(closer.slice(1), items, depth + 1)] };
    otherwise = parseParts(items, depth + 1);
    closer = items.shift();
  }
  if (closer?.[0] !== 'end') throw new TemplateError(`\`${type}\` has no \`end\``);
  return { ...block, otherwise };
}

function parseWhole(tokens: string[]): Pipeline {
  const pipeline = parsePipeline(tokens, 0);
  if (tokens.length > 0) throw new TemplateError('a parenthesis is not opened');
  return pipeline;
}

function parsePipeline(tokens: string[], depth: number): Pipeline {
  if (depth > MAX_NESTING) throw new TemplateError('it nests too deeply', true);
  const sign = tokens[1] === ',' ? 3 : 1;
  const assigns = tokens[sign] === '=';
  const declared = assigns || tokens[sign] === ':=' ? tokens.splice(0, sign + 1) : [];
  const commands: Operand[][] = [[]];
  while (tokens[0] !== undefined && !tokens[0].startsWith(')')) {
    const token = tokens.shift() ?? '';
    if (token === '|') commands.push([]);
    else commands.at(-1)?.push(token === '(' ? parseGroup(tokens, depth) : parseOperand(token));
  }
  if (commands.some((command) => command.length === 0)) throw new TemplateError('a command is empty');
  return { variables: declared.filter((token) => token.startsWith('$')), assigns, commands };
}

function parseGroup(tokens: string[], depth: number): Operand {
  const root = parsePipeline(tokens, depth + 1);
  const closer = tokens.shift();
  if (closer === undefined) throw new TemplateError('a parenthesis is not closed');
  return { type: 'field', root, keys: closer.split('.').slice(1) };
}

function parseOperand(token: string): Operand {
  if (token.startsWith('`')) return { type: 'literal', value: token.slice(1, -1) };
  if (token.startsWith('"') || /^(-?\d|true$|false$)/.test(token))
    return { type: 'literal', value: parseLiteral(token) };
  if (token === 'nil') return { type: 'literal', value: null };
  if (token.includes('-')) throw new TemplateError(`the name ${token} holds a hyphen, which needs \`index\``);
  if (!/^[.$]/.test(token)) return { type: 'function', name: token };
  const [root, ...keys] = token.split('.');
  return { type: 'field', root: root || '.', keys: keys.filter(Boolean) };
}

function parseLiteral(token: string): Scalar {
  try {
    return JSON.parse(token);
  } catch {
    throw new TemplateError(`it has the literal ${token}`, true);
  }
}
