import { knows, sees } from '../perception/sees.ts';
import { turnOrder } from '../turns/turns.ts';
import { piles, searched, stashes } from './belongings.ts';
import { type Acquaintance, characters } from './characters.ts';
import { edition } from './compendium.ts';
import { exits } from './exits.ts';
import { nameToUndo, stepToRedo } from './history.ts';
import { glow, lights } from './lights.ts';
import { notes } from './notes.ts';
import type { Collection, Single } from './part.ts';
import { pending } from './pending.ts';
import { doors, features, fog, objects, scenes, traps } from './scenes.ts';
import { solo, story, talks, triggers } from './story.ts';
import { terrain } from './terrain.ts';
import type { Collections, Singles } from './types.ts';
import { walls } from './walls.ts';

export const SINGLES: { [Key in keyof Singles]: Single<Singles[Key]> } = {
  table: {
    kinds: [],
    show: ({ settings }, { gm, scene }) => (gm || scene === settings.scene ? settings : { ...settings, scene }),
  },
  me: {
    kinds: ['history', 'pending', 'standing'],
    concerns: ({ kind, before, after }, { gm }) => gm || kind !== 'history' || before?.takeBack !== after?.takeBack,
    show: ({ records }, { seat = '', scene, sides }) => {
      const undo = nameToUndo(records, seat);
      return {
        seat,
        role: records.get('seat', seat)?.role ?? 'display',
        scene,
        sides,
        canUndo: undo !== undefined,
        undo,
        redo: stepToRedo(records, seat)?.name,
        standing: records.get('standing', `seat:${seat}`) ?? {},
      };
    },
  },
  houseRules: { kinds: [], show: ({ houseRules }) => ({ ...houseRules }) },
  combat: {
    kinds: ['combat'],
    followsSight: true,
    show: ({ records, combat }, viewer) =>
      combat && {
        round: combat.round,
        turn: combat.turn && sees(records, viewer, combat.turn) ? combat.turn : undefined,
        run: viewer.gm ? combat.run : undefined,
      },
  },
  order: {
    kinds: ['combatant'],
    followsSight: true,
    show: ({ records, combat }, viewer) =>
      turnOrder(records)
        .filter(([id]) => sees(records, viewer, id))
        // A ready order numbers everyone, so its numbers would count the unseen.
        .map(([id, { initiative }]) =>
          viewer.gm || (!combat?.fixed && knows(records, viewer, id)) ? { id, initiative } : { id },
        ),
  },
  fog,
  walls,
  terrain,
  lights,
  glow,
  edition,
  solo,
  story,
};

type Items = Omit<Collections, 'characters'> & { characters: Acquaintance };

/** A view in which each character is only an acquaintance. */
export type Outline = Singles & { [Key in keyof Items]: Record<string, Items[Key]> };

export const COLLECTIONS: { [Key in keyof Items]: Collection<Items[Key]> } = {
  seats: { kind: 'seat', show: ({ records }, _viewer, id) => records.get('seat', id) },
  characters,
  pending,
  scenes,
  doors,
  features,
  exits,
  objects,
  traps,
  piles,
  searched,
  stashes,
  notes,
  triggers,
  talks,
};
