import { expect } from 'vitest';
import { seededFaces } from '../../dice/internal.ts';
import type { Fields } from '../base/json.ts';
import type { Reason } from '../base/refusal.ts';
import { type Answer, MemoryTable } from '../pipeline/memory-table.ts';
import type { Reply } from '../pipeline/request.ts';
import type { Panel } from '../ruleset/description.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import { GM } from '../state/kinds.ts';
import type { CharacterView } from '../view/types.ts';
import { panelOf } from './previews.ts';

export interface Setting {
  characters?: Record<string, Fields>;
  houseRules?: Fields;
  map?: Fields;
  fog?: boolean;
  light?: string;
  objects?: Record<string, Fields>;
  /** Decisions pause, as over HTTP. Default: they take `answers` or their defaults, as in a script. */
  live?: boolean;
  seed?: number;
}

/** A table for tests, whose commands fail the test unless they go as stated. */
export class Scripted extends MemoryTable {
  constructor(
    ruleset: Ruleset,
    { characters = {}, houseRules = {}, map, fog, light, objects = {}, live, seed = 1 }: Setting = {},
  ) {
    super(ruleset, { dice: seededFaces(seed), neverWait: !live });
    const steps = [
      ...Object.entries(houseRules).map(([name, value]) => ({ type: 'house-rule', name, value })),
      ...(map || light
        ? [
            { type: 'add-scene', scene: 'map', name: 'Map', map, fog, light },
            { type: 'enter-scene', scene: 'map' },
          ]
        : []),
      ...Object.entries(characters).map(([character, sheet]) => ({ type: 'add-character', character, sheet })),
      ...Object.entries(objects).map(([object, fields]) => ({ type: 'put-object', object, fields })),
    ];
    for (const step of steps) Scripted.accepted(this.setUp(step));
  }

  private static accepted(answer: Answer): Reply {
    if (!answer.ok) throw new Error(`Refused (${answer.error.code}): ${answer.error.message}`);
    const { ok: _, ...reply } = answer;
    return reply;
  }

  do(command: Fields, seat: string = GM): Reply {
    return Scripted.accepted(this.send(command, seat));
  }

  refused(command: Fields, seat: string = GM): Reason {
    const before = this.view();
    const answer = this.send(command, seat);
    if (answer.ok) throw new Error(`Not refused: ${JSON.stringify(command)}`);
    expect(this.view()).toEqual(before);
    return answer.error;
  }

  /** Seats a player who plays these characters. */
  player(name: string, ...characters: string[]): string {
    const seat = this.sit(name);
    for (const target of characters) Scripted.accepted(this.setUp({ type: 'assign', target, seat }));
    return seat;
  }

  /** A character as the GM sees it: all sheet and derived fields. */
  get(id: string): CharacterView {
    const character = this.view().characters[id];
    if (!character) throw new Error(`There is no character ${id}.`);
    return character;
  }

  panel(id: string, seat: string = GM): Panel {
    return panelOf(this.table, seat, id);
  }

  /** The whole log as a seat reads it. */
  text(seat: string = GM): string {
    return this.log(seat)
      .map(({ text }) => text)
      .join('\n');
  }
}
