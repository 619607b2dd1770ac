/** A part of the page. Its frame always appears; its rows appear while there is room. */
export interface Block {
  readonly open: string;
  /** Lazy, since a diff is dear and most of a large report does not fit. */
  readonly rows: readonly (() => string)[];
  /** `left` is the number of rows that did not fit. */
  readonly close: (left: number) => string;
}

/** Fills the blocks, which come most important first, with whole rows. The budget is in UTF-8 bytes. */
export function fit(blocks: readonly Block[], budget: number): { text: string; left: number } {
  const frameSize = ({ open, close, rows }: Block) => Buffer.byteLength(open + close(rows.length));
  let room = blocks.reduce((rest, block) => rest - frameSize(block), budget);
  let [text, left] = ['', 0];
  for (const block of blocks) {
    text += block.open;
    let shown = 0;
    for (const write of block.rows) {
      if (room <= 0) break;
      const row = write();
      room -= Buffer.byteLength(row);
      if (room < 0) break;
      text += row;
      shown++;
    }
    left += block.rows.length - shown;
    text += block.close(block.rows.length - shown);
  }
  return { text, left };
}
