/** A line of a file. Files are relative to the repository's root, and lines count from 1. */
export interface Location {
  readonly file: string;
  readonly line: number;
}

export interface RelatedLocation extends Location {
  readonly message: string;
}

/** The line that set a value. */
export interface Origin extends Location {
  /** Other lines that took part, such as the variable that was substituted or the replacement that copied it. */
  readonly via?: readonly RelatedLocation[];
}

export function locationOf({ file, line }: Location): Location {
  return { file, line };
}

export function related({ file, line }: Location, message: string): RelatedLocation {
  return { file, line, message };
}

export function withVia(origin: Origin, ...steps: RelatedLocation[]): Origin {
  return { file: origin.file, line: origin.line, via: [...(origin.via ?? []), ...steps] };
}
