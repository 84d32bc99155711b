// What to do with a pack file whose id the table already has.
import { isEqual, lookup } from '../../engine/base/json.ts';
import { nameOf, slugOf } from '../../engine/base/names.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Pack } from '../../engine/state/kinds.ts';
import { HOMEBREW, shelfOf, shelvesOf } from '../../engine/state/packs.ts';
import { ContentError } from '../files/fault.ts';
import type { Shelf } from './library.ts';
import type { PackFile } from './pack.ts';

export const ON_CLASH = ['merge', 'replace', 'ask'] as const;
export type OnClash = (typeof ON_CLASH)[number];

/** Every table's own pack has the first, and every file with no name the second: sharing one says nothing. */
const COMMON_IDS = [HOMEBREW, slugOf('')];
const MOST_NAMED = 5;

export function mergesByDefault({ id }: PackFile): boolean {
  return COMMON_IDS.includes(id);
}

function question(file: string, old: Pack, lost: { name: string }[]): ContentError {
  const more = lost.length > MOST_NAMED ? ` and ${lost.length - MOST_NAMED} more` : '';
  const names = lost.slice(0, MOST_NAMED).map(({ name }) => name);
  const options = [
    { value: 'merge', sample: 'Keep both', label: "The file's entries are added beside these" },
    { value: 'replace', sample: 'Replace', label: "Only the file's entries remain" },
  ];
  const message = `This table already has a pack called ${old.name}. Replacing it would change or remove ${names.join(', ')}${more}.`;
  return new ContentError([
    { file, message, question: { parameter: 'existing', prompt: 'What should happen?', options } },
  ]);
}

/** Whether `added` is to join `old` rather than replace it. With `ask`, it throws a question if that matters. */
export function merges(
  ruleset: Ruleset,
  file: string,
  old: Pack | undefined,
  added: PackFile,
  onClash?: OnClash,
): boolean {
  const usual = mergesByDefault(added);
  if (!old || onClash !== 'ask') return onClash === undefined ? usual : onClash === 'merge';
  const shelves = (pack: Pack): Shelf[] => [
    ...shelvesOf(ruleset).map((category) => shelfOf(pack, category)),
    pack.missionParts ?? {},
  ];
  const rivals = shelves(added);
  const lost = shelves(old).flatMap((shelf, index) =>
    Object.entries(shelf).flatMap(([id, entry]) => {
      const rival = lookup(rivals[index], id);
      return isEqual(entry, rival) ? [] : { name: nameOf(id, entry), rivalled: rival !== undefined };
    }),
  );
  if (lost.some(({ rivalled }) => rivalled || !usual)) throw question(file, old, lost);
  return usual;
}
