// Says which stretches of a log cannot hold some words, so that a search reads only the others.
//
// The log is cut into blocks. For each audience a block has a Bloom filter of the runs of three letters in what that
// audience was told, so another audience's secrets do not even cost a seat time. What a commit told never changes, so
// a filter is made once, when a search first comes to it, and is kept while the table is open.
import { foldAccents } from '../../engine/base/names.ts';
import type { CommitLog } from '../../store/commit-log.ts';

const BLOCK = 250;
const HASH_BITS = 15;
const FILTER_BYTES = 2 ** HASH_BITS / 8;

type Filters = Map<string, Uint8Array>;

/** Beyond Latin, one letter may be a whole word, so it counts alone too. */
function forEachBit(folded: string, use: (bit: number) => void): void {
  const bitOf = (value: number): number => Math.imul(value, 0x9e3779b1) >>> (32 - HASH_BITS);
  for (let index = 0, run = 0; index < folded.length; index++) {
    const code = folded.charCodeAt(index);
    run = ((run << 10) | (code & 0x3ff)) & 0x3fffffff;
    if (index >= 2) use(bitOf(run));
    if (code > 0x7f) use(bitOf(code));
  }
}

export class LogIndex {
  private readonly commits: CommitLog;
  private readonly table: string;
  private readonly blocks = new Map<number, Filters>();

  constructor(commits: CommitLog, table: string) {
    this.commits = commits;
    this.table = table;
  }

  /** The stretches up to commit `end` in which `audiences` may have been told all the folded `words`, newest first. */
  async *stretches(words: string[], audiences: readonly string[], end: number): AsyncGenerator<[number, number]> {
    const bits: number[] = [];
    for (const word of words) forEachBit(word, (bit) => bits.push(bit));
    const holdsAll = (filter: Uint8Array | undefined): boolean =>
      filter !== undefined && bits.every((bit) => (filter[bit >> 3] ?? 0) & (1 << (bit & 7)));
    const whole = Math.floor(end / BLOCK);
    yield [whole * BLOCK + 1, end];
    for (let block = whole - 1; block >= 0; block--) {
      const stretch: [number, number] = [block * BLOCK + 1, (block + 1) * BLOCK];
      const filters = this.blocks.get(block) ?? (await this.filtersOf(...stretch));
      this.blocks.set(block, filters);
      if (audiences.some((audience) => holdsAll(filters.get(audience)))) yield stretch;
    }
  }

  private async filtersOf(first: number, last: number): Promise<Filters> {
    const filters: Filters = new Map();
    for await (const { by, told } of this.commits.told(this.table, first, last)) {
      for (const { to, lines } of told) {
        const folded = foldAccents(`${by}: ${lines.map(({ text }) => text).join('\n')}`);
        for (const audience of to) {
          const filter = filters.get(audience) ?? new Uint8Array(FILTER_BYTES);
          filters.set(audience, filter);
          forEachBit(folded, (bit) => {
            filter[bit >> 3] = (filter[bit >> 3] ?? 0) | (1 << (bit & 7));
          });
        }
      }
    }
    return filters;
  }
}
