// A character is a profile, a sheet, vitals and a token, all under one id.

import { z } from 'zod';
import { LARGEST_BODY } from '../../../board/index.ts';
import { conduct, progress } from './automatic.ts';
import { duty } from './duty.ts';
import { effect } from './effects.ts';
import { facing, lightRadius } from './lights.ts';
import { cell, fields, flag, number, place, text } from './shapes.ts';

export const profile = z.object({
  name: text,
  side: text,
  gmOnly: flag,
  notes: text,
  /** A picture's id. */
  portrait: text.optional(),
  /** As it was written. `faceOf` fills in the rest. */
  face: text.optional(),
  /** Where it is from and how it fights, in words. No rule reads them. */
  village: text.optional(),
  way: text.optional(),
  /** Neither fights nor keeps watch, unless the GM names them. */
  bystander: flag.optional(),
  ...conduct,
  /** S-8: cells that are walked in a loop. */
  patrol: z.array(cell).readonly().optional(),
  /** E-1: follows the conditions that prevent seeing, after every command. */
  blind: flag.optional(),
  /** E-4: `by` is its summoner, `root` the first of a chain of them, and `lasting` the record that it ends with. */
  summoned: z
    .object({ by: text, root: text, lasting: text, copy: flag.optional(), passesFor: text.optional() })
    .optional(),
  /** E-10: what other sides are shown, and the watchers who have failed to see through it. */
  disguise: z
    .object({
      name: text,
      side: text,
      portrait: text.optional(),
      face: text.optional(),
      fooled: z.array(text).optional(),
    })
    .optional(),
  /** C-5: the order of being added to the table. */
  order: number,
});

export const vitals = z.object({
  hp: number,
  maxHp: number,
  effects: z.array(effect).readonly(),
  /** The ruleset's book-keeping, such as actions spent. Never sent to a seat. */
  tally: fields,
  /** `diagonals: alternating` carries across a split move. */
  oddDiagonal: flag.optional(),
  /** E-11: by technique, how many turns must begin before it is ready. */
  recharging: z.record(text, number).optional(),
  /** E-5: the round of this combat in which a hit was last countered. */
  counteredIn: number.optional(),
  duty: duty.optional(),
  /** S-10: it has fallen, and a guard has already found it. */
  found: flag.optional(),
  /** S-6: the watchers who have rolled against it this round. */
  testedBy: z.array(text).optional(),
  /** B-3: levels that have been granted, and not yet taken. */
  levelsDue: z.int().min(1).optional(),
  /** It was already dead when this mission began. */
  diedEarlier: flag.optional(),
});

/** E-12: `size` is kept with the place, since together they say which cells are filled. Absent: 1. */
export const token = place.extend({
  /** The cell beyond a shut door, from which they see too until they move. */
  peek: cell.optional(),
  size: z.int().min(1).max(LARGEST_BODY).optional(),
  /** S-3. Absent: it sees all round. */
  facing: facing.optional(),
  /** S-1: the radius of a light that it carries, and whether that has been put out. */
  light: lightRadius.optional(),
  lightOut: flag.optional(),
});

export const combat = z.object({
  round: number,
  turn: text.optional(),
  /** It began with a ready `order`. */
  fixed: flag,
  /** The GM has asked the table to play this `turn`, or on until a player is up; or has `held` it from playing this one. */
  run: z.enum(['turn', 'foes', 'held']).optional(),
  ...progress,
});

export const combatant = z.object({
  initiative: number,
  modifier: number,
  /** The last round in which its turn came up. */
  round: number,
});
