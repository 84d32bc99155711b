// What is stored for a table with no GM.
import { z } from 'zod';
import { cell } from './shapes.ts';

/** The condition of an ally who keeps to the leader's heels, and is noticed only as the leader is. */
export const FOLLOWING = 'following';

/** What the summary is made from. */
const feats = z.object({
  rounds: z.number(),
  fights: z.number(),
  /** How often a lost scene was tried again. */
  retries: z.number(),
  /** Somebody hostile has had the party in sight. */
  seen: z.boolean(),
  /** The names of the scenes where that was. */
  seenIn: z.array(z.string()).optional(),
  /** The names of those of the party who have fallen, and how many others it has seen beaten. */
  fallen: z.array(z.string()),
  beaten: z.number(),
});

export const solo = z.object({
  feats,
  /** Outside a fight: by character, the cells of this round's move that are used up. */
  spent: z.record(z.string(), z.number()),
  /** In a fight: the last round in which a foe had the party in sight, or was attacked. */
  contact: z.number().optional(),
  /** By character: where the party last saw each unbeaten foe that it has fought. */
  lastSeen: z.record(z.string(), z.object({ name: z.string(), scene: z.string().optional(), at: cell })).optional(),
});

/** A record as it stood when the scene began. It is migrated and checked when it is put back. */
export const checkpoint = z.object({ kind: z.string(), id: z.string(), v: z.int().min(1), value: z.unknown() });

export type Feats = z.output<typeof feats>;
export type Solo = z.output<typeof solo>;

export const NEW_SOLO: Solo = {
  feats: { rounds: 0, fights: 0, retries: 0, seen: false, fallen: [], beaten: 0 },
  spent: {},
};
