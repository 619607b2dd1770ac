/** Why something remote cannot be had. The message follows "… was not rendered: " and ends with the remedy. */
export class FetchError extends Error {
  constructor(
    message: string,
    /** The server answered, and what was asked for does not exist: the cluster would fail too. */
    readonly definite = false,
  ) {
    super(message);
  }
}
