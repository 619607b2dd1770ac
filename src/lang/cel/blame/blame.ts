export function blame(..._a: unknown[]) {
  return [];
}
