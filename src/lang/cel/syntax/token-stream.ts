import { CelCompileError } from '../errors.js';
import { type Token, tokenAt } from './lexer.js';

export class TokenStream {
  current: Token;

  constructor(private readonly text: string) {
    this.current = tokenAt(text, 0);
  }

  next(): Token {
    const token = this.current;
    if (token.kind !== 'end') this.current = tokenAt(this.text, token.offset + token.text.length);
    return token;
  }

  /** No other kind of token has the text of a symbol. */
  accept(symbol: string): boolean {
    if (this.current.text !== symbol) return false;
    this.next();
    return true;
  }

  expect(symbol: string): void {
    if (!this.accept(symbol)) throw this.unexpected(`"${symbol}"`);
  }

  unexpected(wanted: string): CelCompileError {
    const { kind, text, offset } = this.current;
    const found = kind === 'end' ? 'the end of the expression' : kind === 'quoted' ? 'a string' : `"${text}"`;
    return new CelCompileError(`Syntax error: expected ${wanted}, but found ${found}.`, offset);
  }

  /** Reads items between commas, up to and including the closing symbol. Only a call may not end in a comma. */
  separated<T>(closing: string, read: () => T): T[] {
    const items: T[] = [];
    if (closing !== ')' && this.accept(',')) {
      this.expect(closing);
      return items;
    }
    if (this.accept(closing)) return items;
    for (;;) {
      items.push(read());
      const hasComma = this.accept(',');
      if ((!hasComma || closing !== ')') && this.accept(closing)) return items;
      if (!hasComma) throw this.unexpected(`"," or "${closing}"`);
    }
  }
}
