export function formats() {
  return [];
}
