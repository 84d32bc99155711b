// Adds a sheet to an empty table, to learn what the game makes of it.
import { applyPatch, type Fields, makePatch } from '../../engine/base/json.ts';
import { writtenSheet } from '../../engine/compendium/sheets.ts';
import { addCharacter } from '../../engine/compendium/store-character.ts';
import { Situation } from '../../engine/ruleset/situation.ts';
import { Records } from '../../engine/state/records.ts';
import { trialTable } from '../pack/setup.ts';
import type { Vocabulary } from './vocabulary.ts';

export class Trial {
  private readonly vocabulary: Vocabulary;
  private readonly records: Records;

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    this.records = trialTable(vocabulary.ruleset, vocabulary.library).table.records;
  }

  /** The whole sheet that `add-character` makes of this one. It throws a `Refusal` if the table would. */
  added(id: string, sheet: Fields, hooks = this.vocabulary.ruleset.hooks): Fields {
    const table = new Situation({ ...this.vocabulary.ruleset, hooks }, new Records(this.records), undefined);
    return writtenSheet(addCharacter(table, id, sheet));
  }

  /**
   * A roster's numbers are totals. So whatever the game would write over them, as a class does, is written in now
   * with the roster's `own` fields back on top, and adding the sheet then changes nothing.
   */
  settled(sheet: Fields, own: Fields): Fields {
    const { ruleset, columns } = this.vocabulary;
    if (!ruleset.hooks.sheetWritten) return sheet;
    const filled = this.added('trial', sheet);
    const gains = makePatch(this.added('trial', sheet, {}), filled) as Fields | undefined;
    const isKept = (path: string): boolean => ruleset.bookkeeping?.includes(path) ?? false;
    if (!gains || !Object.keys(gains).some(isKept)) return sheet;
    const settled = applyPatch(sheet, gains);
    // Such a sheet says what its numbers already hold, so a new level is meant to change them.
    if (Object.keys(own).some(isKept)) return settled;
    const typed = { ...own };
    for (const column of columns.all) {
      const [now, most] = (column.kind === 'number' && column.pair) || [];
      if (!now || !most || !(most in gains)) continue;
      if (own[now] === undefined && own[most] !== undefined) typed[now] = own[most];
      if (own[most] === undefined && Number(own[now]) > Number(filled[most])) typed[most] = own[now];
    }
    return applyPatch(settled, typed);
  }
}
