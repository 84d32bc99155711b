// What a server would save, as text.
import { finish } from '../../engine/base/work.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Situation } from '../../engine/ruleset/situation.ts';
import type { Pack } from '../../engine/state/kinds.ts';
import { yamlOf } from '../files/yaml.ts';
import { writeMission } from '../mission/write.ts';
import type { Library } from '../pack/library.ts';
import { writtenPack } from '../pack/pack.ts';

export function missionText(table: Situation, starters: readonly Library[] = []): string {
  return yamlOf(finish(writeMission(table, starters)));
}

export function packText(ruleset: Ruleset, id: string, pack: Pack): string {
  return yamlOf(writtenPack(ruleset, id, pack));
}
