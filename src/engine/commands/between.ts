import { z } from 'zod';
import { field } from '../base/fields.ts';
import { forbid, invalid, invalidField } from '../base/refusal.ts';
import { advance, grantLevels } from '../between/levels.ts';
import { isWon, restFully } from '../between/rest.ts';
import { purchase, sell, shopper, wareOnSale } from '../between/shop.ts';
import { levelOf } from '../between/steps.ts';
import { thingNamed } from '../compendium/inventory.ts';
import { action } from '../ruleset/ruleset.ts';
import { PARTY } from '../state/kinds.ts';
import { isKeptWaiting } from '../state/waiting.ts';
import { endScene } from '../turns/turns.ts';

/** In one grant. */
export const MOST_LEVELS = 20;

export const betweenCommands = [
  action({
    type: 'rest-party',
    summary: 'Heals the whole party and fills its pools. A player may, once the mission is won.',
    by: 'anyone',
    afterPauses: true,
    fields: {},
    run(play) {
      if (!play.byGm && !isWon(play)) forbid('The party rests when the mission is won.');
      play.require(!play.combat, 'B-1', 'Nobody can rest in combat.');
      // Whatever held in the last scene, such as being under water, is over.
      if (isWon(play)) endScene(play);
      play.title('The party rests', 'B-1');
      const party = play
        .everyone()
        .filter(({ id, side, profile }) => side === PARTY && !profile.summoned && !isKeptWaiting(play.records, id));
      for (const one of party) restFully(play, one);
    },
  }),
  action({
    type: 'buy',
    summary: 'Buys whole bundles of something on the price list.',
    by: 'actor',
    fields: { actor: field.character, item: field.id, bundles: field.count.min(1).max(1_000).default(1) },
    run(play, { actor, item, bundles }) {
      const { price, bundle } =
        wareOnSale(play, item) ?? invalidField('item', `no pack at this table sells "${item}".`);
      const buyer = shopper(play, actor);
      purchase(play, buyer, thingNamed(play, item, bundle * bundles, buyer), price * bundles);
    },
  }),
  action({
    type: 'sell',
    summary: 'Sells something that the shop deals in, at half its price.',
    by: 'actor',
    fields: { actor: field.character, item: field.id, count: field.count.min(1).default(1) },
    run: (play, { actor, item, count }) => sell(play, shopper(play, actor), item, count),
  }),
  action({
    type: 'grant-level',
    summary: 'Grants levels. Those whom nobody plays take them at once with the suggested choices, unless `choose`.',
    by: 'gm',
    fields: {
      targets: field.characters,
      levels: field.count.min(1).max(MOST_LEVELS).default(1),
      choose: z.boolean().default(false),
    },
    run(play, { targets, levels, choose }) {
      for (const target of targets) grantLevels(play, play.character(target), levels, choose);
    },
  }),
  action({
    type: 'advance',
    summary: 'Takes a granted level. `choices` lists the picks of each step; one left out takes the suggestion.',
    by: 'actor',
    fields: {
      actor: field.character,
      level: field.count.optional().describe('The level to reach, so that two taps take one'),
      choices: field.byId(z.array(z.string().max(200)).max(10)).default({}),
    },
    run(play, { actor, level, choices }) {
      const one = play.character(actor);
      if (level !== undefined && level !== levelOf(one) + 1) invalid(`${one.name} is of level ${levelOf(one)} now.`);
      play.require(Boolean(one.vitals.levelsDue), 'B-3', `${one.name} has not been granted a level.`);
      play.require(!play.combat, 'B-3', 'Nobody advances in a fight.');
      play.require(!one.has('dead'), 'C-2', `${one.name} is dead.`);
      advance(play, one, choices);
    },
  }),
];
