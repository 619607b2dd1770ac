import { styleFor } from './write-string.js';

const isIndented = (line: string) => line.startsWith(' ') || line.startsWith('\t');

/**
 * What a folded (`>`) string becomes when Go's YAML library writes it and reads it back, as kustomize does with every
 * resource. The library decides by the first line alone whether line breaks need doubling, which adds a blank line
 * before each indented one, or else joins lines.
 */
export function afterRefolding(text: string): string {
  if (!text.includes('\n') || styleFor(text.replaceAll('\t', 'x')) !== 'literal') return text;
  // Lines at even positions, and the runs of line breaks between them at odd ones.
  const parts = text.split(/(\n+)/);
  const doublesBreaks = !isIndented(parts[0] || (parts[2] ?? ''));
  return parts
    .map((part, index) => {
      const [before, after = ''] = [parts[index - 1], parts[index + 1]];
      if (index % 2 === 0 || !before || isIndented(before)) return part;
      if (after === '') return doublesBreaks && part.length > 1 ? `${part}\n` : part;
      if (isIndented(after)) return doublesBreaks ? `${part}\n` : part;
      return doublesBreaks ? part : part.slice(1) || ' ';
    })
    .join('');
}
