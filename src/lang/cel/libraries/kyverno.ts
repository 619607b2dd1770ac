export function kyverno() {
  return [];
}
