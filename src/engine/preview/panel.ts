import { titleOf } from '../base/names.ts';
import { forbid } from '../base/refusal.ts';
import { mapInSteps, type Work } from '../base/work.ts';
import { barrierOffers } from '../effects/barrier-attacks.ts';
import { keptUpOffers } from '../effects/offers.ts';
import type { EngineTable } from '../pipeline/table.ts';
import { resistanceStats } from '../rules/resistance.ts';
import { scrutinyOffers } from '../rules/sneaking/disguise.ts';
import type { Offer, Panel, TablePanel } from '../ruleset/description.ts';
import { hintOf, MORE } from '../ruleset/offer-parts.ts';
import type { Situation } from '../ruleset/situation.ts';
import { GM } from '../state/kinds.ts';
import { knownSheet } from './known.ts';
import { belongingOffers, belongingsShown } from './offers/belongings.ts';
import { guardOffers } from './offers/guards.ts';
import { lightOffers } from './offers/lights.ts';
import { storyOffers } from './offers/story.ts';
import { levelOffers, turnOffers } from './offers/turns.ts';
import { wayOffers } from './offers/ways.ts';
import { likelyTargets, whyBlocked } from './why-blocked.ts';

const MOST_PRIMARY = 6;
const FEWEST_EVERYDAY = 2;

/**
 * Keeps the primary offers to as many as fit under a phone's map. Blocked talks are dropped first (in a fight, always),
 * and then attacks, techniques and checks beyond the first two.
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
    blocked: offer.blocked ?? whyBlocked(known, seat, likely, character, offer),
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

export function tablePanelOf(table: EngineTable, seat: string): TablePanel {
  if (seat !== GM) forbid(`That is for the ${table.ruleset.terms.gm} alone.`);
  const { offers = [], notes = [] } = table.ruleset.tablePanel?.(table.situation()) ?? {};
  return { offers, notes };
}
