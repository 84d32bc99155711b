import { writtenSheet } from '../../engine/compendium/sheets.ts';
import type { Situation } from '../../engine/ruleset/situation.ts';
import { ONLY } from '../../engine/state/kinds.ts';
import { packsOf } from '../../engine/state/packs.ts';
import { outlastsScene } from '../../engine/turns/arrival.ts';
import type { Company } from './order.ts';

/** Those who would go on to the table's next mission, as they would be after a rest, and what they would play by. */
export function companyAt(table: Situation): Company {
  const party = table
    .everyone()
    .filter((one) => outlastsScene(table, one) && !one.has('dead') && !one.profile.bystander);
  return {
    party: Object.fromEntries(
      party.map((one) => [one.id, { ...writtenSheet(one), hp: one.maxHp, conditions: [], at: undefined }]),
    ),
    houseRules: table.records.get('houseRules', ONLY) ?? {},
    packs: packsOf(table.records).map(([, pack]) => pack),
  };
}
