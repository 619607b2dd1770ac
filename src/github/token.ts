/** The token as git sends it, in HTTP basic authentication. */
export function basicCredentials(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

/** For text from a server or a program, which may quote a request. The runner masks only its own log. */
export function withoutToken(text: string, token: string | undefined): string {
  return token ? text.replaceAll(basicCredentials(token), '***').replaceAll(token, '***') : text;
}
