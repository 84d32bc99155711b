import type { Cell } from '../../board/index.ts';
import { withPath } from '../base/json.ts';
import { titleOf } from '../base/names.ts';
import { forbid, type Reason } from '../base/refusal.ts';
import { finish, mapInSteps, type Work } from '../base/work.ts';
import { levelOf } from '../between/steps.ts';
import { sortBelongings } from '../compendium/inventory.ts';
import { barrierOffers } from '../effects/barrier-attacks.ts';
import { keptUpOffers } from '../effects/offers.ts';
import { knows, viewerOf } from '../perception/viewer.ts';
import type { EngineTable } from '../pipeline/table.ts';
import { resistanceStats } from '../rules/resistance.ts';
import { scrutinyOffers } from '../rules/sneaking/disguise.ts';
import type { Character } from '../ruleset/character.ts';
import type { Command, Offer, Panel, TablePanel } from '../ruleset/description.ts';
import { hintOf, MORE } from '../ruleset/offer-parts.ts';
import type { Situation } from '../ruleset/situation.ts';
import { GM } from '../state/kinds.ts';
import { type Among, candidatesFor } from './candidates.ts';
import { dryRun } from './dry-run.ts';
import { knownSituation } from './known.ts';
import { belongingOffers, belongingsShown } from './offers/belongings.ts';
import { guardOffers } from './offers/guards.ts';
import { lightOffers } from './offers/lights.ts';
import { wayOffers } from './offers/ways.ts';
import { storyOffers } from './story.ts';

/** An offer is tried on this many of the likeliest targets. */
const TRIED = 24;
const MOST_PRIMARY = 6;
const FEWEST_EVERYDAY = 2;

/** Some actions lead only off the actor's own cells, such as into water. */
function around({ at: [x, y] = [0, 0], size }: Character): Cell[] {
  return [
    [x, y],
    [x, y - size],
    [x + size, y],
    [x, y + size],
    [x - size, y],
  ];
}

type Likely = (among: Among) => string[];

/** Ranking a large cast is slow, so it is done once for all of a panel's offers. */
function likelyTargets(known: Situation, actor: Character): Likely {
  const ranked: Partial<Record<Among, string[]>> = {};
  return (among) => {
    ranked[among] ??= candidatesFor(known, actor, among)
      .slice(0, TRIED)
      .map(({ id }) => id);
    return ranked[among];
  };
}

/** The offer's command with each input at its first value, once for each likely target. */
function trialsOf(likely: Likely, actor: Character, { command, inputs }: Offer): Command[] {
  let trials = [command];
  let varied = false;
  for (const input of inputs) {
    let values: unknown[] = input.initial === undefined ? [] : [input.initial];
    if (values.length === 0 && !input.optional) {
      if (input.kind === 'character') values = likely(input.among);
      if (input.kind === 'characters') values = likely(input.among).map((id) => [id]);
      if (input.kind === 'area') values = [[actor.id], ...likely('others').map((id) => [id])];
      if (input.kind === 'cell') values = around(actor);
      if (input.kind === 'choice') values = input.options.map(({ value }) => value);
      if (input.kind === 'number') values = [input.min];
      if (input.kind === 'text') values = [input.label];
    }
    if (values.length === 0) continue;
    const tried = values.slice(0, varied ? 1 : TRIED);
    varied ||= tried.length > 1;
    const field = input.kind === 'area' ? 'targets' : input.field;
    trials = trials.flatMap((trial) => tried.map((value) => withPath(trial, field, value)));
  }
  return trials;
}

function whyBlocked(known: Situation, seat: string, trials: Command[]): Reason | undefined {
  const reasons: Reason[] = [];
  for (const trial of trials) {
    const { refusal } = dryRun(known, seat, trial);
    if (refusal?.code !== 'rule') return undefined;
    reasons.push(refusal);
    // A reason that does not change with the target, such as whose turn it is, holds for the rest too.
    if (reasons.length === 6 && reasons.every(({ message }) => message === refusal.message)) break;
  }
  return reasons[0];
}

/** B-3, for those who type. The choices themselves are made between missions. */
function levelOffers(character: Character): Offer[] {
  if (!character.vitals.levelsDue) return [];
  const level = levelOf(character) + 1;
  const command = { type: 'advance', actor: character.id, level };
  const shown = { label: `Advance to level ${level}`, hint: 'With the suggested choices', group: MORE };
  return [{ ...shown, id: 'advance', verb: 'advance', icon: 'star', confirm: true, command, inputs: [] }];
}

function turnOffers({ combat, records, ruleset }: Situation, { id }: Character): Offer[] {
  if (!combat) return [];
  const shared = { group: 'Turn', icon: 'hourglass', inputs: [], primary: true } satisfies Partial<Offer>;
  if (!records.get('combatant', id)) {
    return [
      {
        ...shared,
        id: 'join-combat',
        label: 'Join the fight',
        verb: 'join',
        command: { type: 'join-combat', actor: id },
      },
    ];
  }
  return [
    {
      ...shared,
      id: 'end-turn',
      label: `End ${ruleset.terms.turn}`,
      verb: 'end',
      command: { type: 'end-turn', actor: id, round: combat.turn === id ? combat.round : undefined },
    },
  ];
}

/**
 * The first tab holds no more than fit under a phone's map. A talk that cannot be had just now gives way first, and in
 * a fight always. Then what is here and now takes the place of a third attack.
 */
function withRoom({ combat }: Situation, offers: Offer[]): Offer[] {
  const first = offers.filter(({ primary, on, command }) => primary && !on && command.type !== 'end-turn');
  const isCrowded = combat !== undefined || first.length > MOST_PRIMARY;
  const idle = first.filter(({ command, blocked }) => isCrowded && blocked && command.type === 'talk');
  const excess = Math.max(0, first.length - idle.length - MOST_PRIMARY);
  const everyday = first.filter(({ attack, technique, command }) => attack || technique || command.type === 'check');
  const spare = everyday.slice(Math.max(FEWEST_EVERYDAY, everyday.length - excess));
  return offers.map((offer) => {
    if (idle.includes(offer)) return { ...offer, primary: false, group: MORE };
    return spare.includes(offer) ? { ...offer, primary: false } : offer;
  });
}

/** A character of the seat's own side, on a table that holds only what the seat knows. */
export function knownSheet(table: EngineTable, seat: string, id: string): { known: Situation; character: Character } {
  const known = knownSituation(table, seat, id);
  const character = known.character(id);
  if (!knows(table.records, viewerOf(table.records, seat), id)) forbid(`${character.name} is not on your side.`);
  sortBelongings(known, character);
  return { known, character };
}

/** A character's meters, stats and offers. A player gets those of their own side, with offers for their own alone. */
export function* panelInSteps(table: EngineTable, seat: string, id: string): Work<Panel> {
  const { known, character } = knownSheet(table, seat, id);
  const gm = seat === GM;
  const plays = gm || known.playerOf(id) === seat;
  const {
    tagline,
    meters = [],
    badges = [],
    stats = [],
    offers = [],
    bands = [],
    rings = [],
  } = known.ruleset.panel(known, character, { gm, plays });
  const keeping = keptUpOffers(known, character);
  const dismissals = keeping.map(({ offer }) => offer);
  const open = (
    plays
      ? [
          ...storyOffers(known, character),
          ...offers,
          ...barrierOffers(known, character, offers),
          ...dismissals,
          ...wayOffers(known, seat, character, offers),
          ...scrutinyOffers(known, character),
          ...lightOffers(known, character),
          ...belongingOffers(known, character),
          ...guardOffers(known, character),
          ...levelOffers(character),
          ...turnOffers(known, character),
        ]
      : []
  )
    .filter((offer) => gm || !offer.gmOnly)
    .map((offer) => ({ ...offer, inputs: offer.inputs.filter((input) => gm || !input.gmOnly) }));
  const resistances = resistanceStats(known, character);
  const likely = likelyTargets(known, character);
  yield;
  const tried = yield* mapInSteps(open, (offer) => ({
    ...offer,
    blocked: offer.blocked ?? whyBlocked(known, seat, trialsOf(likely, character, offer)),
  }));
  const { way, village } = character.profile;
  return {
    tagline: hintOf(tagline, way && !tagline?.includes(way) && way, village) || undefined,
    meters: [
      { label: titleOf(known.ruleset.terms.hp), value: character.hp, max: character.maxHp, style: 'bar' },
      ...meters,
    ],
    keptUp: keeping.map(({ keptUp }) => keptUp),
    badges,
    stats: resistances.length > 0 ? [...stats, { title: 'Resistances', stats: resistances }] : stats,
    belongings: belongingsShown(known, character, tried),
    offers: withRoom(known, tried),
    bands: plays ? bands : [],
    rings,
  };
}

export function panelOf(table: EngineTable, seat: string, id: string): Panel {
  return finish(panelInSteps(table, seat, id));
}

export function tablePanelOf(table: EngineTable, seat: string): TablePanel {
  if (seat !== GM) forbid(`That is for the ${table.ruleset.terms.gm} alone.`);
  const { offers = [], notes = [] } = table.ruleset.tablePanel?.(table.situation()) ?? {};
  return { offers, notes };
}
