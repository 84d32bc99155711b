export const LIMITS = {
  coordinate: 10_000,
  chat: 10_000,
  number: 1_000_000_000,
  entries: 500,
  characters: 2_000,
  conditions: 100,
  /** That one technique adds. */
  summons: 12,
  /** That one character has, with those that they have summoned in turn. */
  summonsAtOnce: 24,
  /** A summons may summon, and what it summons may not. */
  summonsDeep: 2,
  /** Of a step, a barrier or a zone's radius, in the game's unit. */
  effectLength: 1_000,
  /** In cells: a zone's radius, and the step after a counter. */
  zoneRadius: 50,
  counterStep: 20,
  /** In cells. */
  lightRadius: 50,
  /** The cells that one patrol names. */
  patrol: 100,
  /** Barriers and zones at once. */
  terrain: 50,
  /** Of one trigger, step or choice; and the choices of one step. */
  cues: 20,
  consequences: 50,
  choices: 12,
  /** Of triggers, in one command. */
  firings: 100,
  /** In cells: from how far a talk can be begun. */
  earshot: 6,
  pending: 200,
  piles: 1_000,
  /** Of the journal, that one seat has begun. */
  pages: 500,
  /** That a table remembers having been met. */
  people: 2_000,
  depth: 24,
  /** In all the rolls of one command or batch. */
  dice: 30_000,
  terms: 50_000,
  /** That a batch writes in the log. */
  lines: 20_000,
} as const;
