// A table of its own, on which the party meets one force after another.
import type { Cell } from '../../board/index.ts';
import type { Library } from '../../content/pack/library.ts';
import { trialTable } from '../../content/pack/setup.ts';
import { type Fields, lookup } from '../../engine/base/json.ts';
import { invalid } from '../../engine/base/refusal.ts';
import type { MemoryTable } from '../../engine/pipeline/memory-table.ts';
import { freePlacesNear } from '../../engine/rules/room.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { PARTY } from '../../engine/state/kinds.ts';
import { stage } from '../../simulate/arena.ts';
import { setupSchema } from '../../simulate/setup.ts';
import { SimulatedFight } from '../../simulate/simulated-fight.ts';
import type { Troop } from './forces.ts';
import type { Company } from './order.ts';

const SCENE = 'trial';
const LEAST_WEAR = 0.03;

export interface Trial {
  commands: number;
  /** The share of fights that the party did not win, and the share of it that went down in one. */
  lost: number;
  down: number;
  /** The log of how much more of its health the force lost than the party did. It says more than a win or a loss. */
  margin: number;
}

/** Where a fight is. With no map, everyone is in reach of everyone. */
export interface Field {
  map?: unknown;
  foesAt?: Cell;
  /** The sheet of somebody who stands with the party. */
  ward?: Fields;
}

export class ProvingGround {
  private readonly trial: MemoryTable;
  private readonly library: Library;
  private readonly foesAt: Cell | undefined;
  private foes: string[] = [];
  private fought = 0;

  constructor(ruleset: Ruleset, library: Library, { party, houseRules }: Company, { map, foesAt, ward }: Field = {}) {
    this.trial = trialTable(ruleset, library);
    this.library = library;
    this.foesAt = foesAt;
    for (const [name, value] of Object.entries(houseRules)) this.send({ type: 'house-rule', name, value });
    for (const [character, sheet] of Object.entries(party))
      this.send({ type: 'add-character', character, sheet: { ...sheet, side: PARTY, at: undefined } });
    // Every mission begins with a rest.
    const rest = { off: true, when: { type: 'fight' }, then: [{ type: 'rest' }] };
    this.send({ type: 'put-trigger', trigger: 'rest', fields: rest });
    this.send({ type: 'fire-trigger', trigger: 'rest' });
    this.send({ type: 'add-scene', scene: SCENE, name: 'Trial', map });
    if (ward) this.send({ type: 'add-character', scene: SCENE, sheet: ward });
    this.send({ type: 'enter-scene', scene: SCENE });
  }

  private send(command: Fields): void {
    const refusal = this.trial.tryOut(command);
    if (refusal) throw refusal;
  }

  /** The hit points of each of the party. */
  get health(): number[] {
    return this.trial.table
      .situation()
      .everyone()
      .flatMap(({ side, maxHp }) => (side === PARTY ? maxHp : []));
  }

  /** Puts a force in the field in place of the last, and says where each stands. */
  deploy(force: readonly Troop[]): (Cell | undefined)[] {
    for (const target of this.foes) this.send({ type: 'remove-character', target });
    const sheets = force.map(({ enemy, hp }): Fields => ({ ...lookup(this.library.enemies, enemy), hp, maxHp: hp }));
    const sizes = sheets.map(({ size }) => Number(size ?? 1));
    const places = this.foesAt ? freePlacesNear(this.trial.table.records, SCENE, this.foesAt, sizes) : [];
    if (places.includes(undefined)) invalid('A ground among the mission parts has no room for its enemies.');
    this.foes = sheets.map((sheet, index) => {
      const character = `trial-foe-${index}`;
      this.send({ type: 'add-character', character, scene: SCENE, sheet: { ...sheet, at: places[index] } });
      return character;
    });
    return places;
  }

  /** No two fights of one proving ground have the same dice. */
  fight(force: readonly Troop[], fights: number, seed: string): Trial {
    this.deploy(force);
    const { ruleset, records } = this.trial.table;
    const arena = stage(ruleset, records.stored(), setupSchema.parse({}));
    const bout = new SimulatedFight(ruleset, arena);
    const full = new Map(bout.fighters.map((one) => [one, one.hp]));
    const ours = bout.fighters.filter(({ side }) => side === PARTY);
    const theirs = bout.fighters.filter(({ side }) => side !== PARTY);
    const worn = (side: typeof ours): number => {
      const left = side.reduce((sum, one) => sum + (bout.isBeaten(one) ? 0 : one.hp), 0);
      return Math.max(LEAST_WEAR, 1 - left / side.reduce((sum, one) => sum + (full.get(one) ?? 0), 0));
    };
    const trial = { commands: 0, lost: 0, down: 0, margin: 0 };
    for (let played = 0; played < fights; played++) {
      const { winner } = bout.fight(seed, this.fought++);
      trial.commands += bout.commands;
      trial.lost += Number(winner !== PARTY) / fights;
      trial.down += ours.filter((one) => bout.fallen.has(one)).length / ours.length / fights;
      trial.margin += Math.log(worn(theirs) / worn(ours)) / fights;
    }
    return trial;
  }
}
