// A whole game in one file: sumo. Run it with `npx tsx examples/fifth-game.ts`.
import { actionsOf, createTable, defineRuleset, field, hurt, modifier, words } from 'makimono';
import { z } from 'zod';

const sheet = z.strictObject({ weight: field.integer.default(0) });

interface Sumo {
  sheet: z.output<typeof sheet>;
  tally: { shoved?: boolean };
  houseRules: object;
  shared: object;
  object: object;
}

const shove = actionsOf<Sumo>()({
  type: 'shove',
  summary: 'Shoves a rival one step toward the edge.',
  by: 'actor',
  fields: { actor: field.character, target: field.character },
  run(play, command) {
    const actor = play.acting(command.actor);
    const target = play.character(command.target);
    if (play.countsActions) {
      play.require(!actor.tally.shoved, 'S-1', `${actor.name} has already shoved.`);
      actor.mark({ shoved: true });
    }
    play.title(words`${actor} shoves ${target}`, 'S-1');
    const roll = play.roll(actor, 'Shove', '2d6', [modifier('Weight', actor.sheet.weight)], { rule: 'S-1' });
    const against = 7 + target.sheet.weight;
    const success = roll.total >= against;
    roll.judge({ success, verdict: success ? 'a step back' : 'rooted', against, of: target });
    if (success) hurt(play, target, 1);
    return { total: roll.total, success };
  },
});

const sumo = defineRuleset<Sumo>({
  id: 'sumo',
  name: 'Sumo',
  summary: 'Three steps from the edge of the ring.',
  terms: { gm: 'Referee', turn: 'turn', hp: 'steps' },
  unit: { name: 'steps', short: 'steps', perCell: 1 },
  rules: {
    'S-1': { mark: 'filled', topic: 'Bouts', title: 'Shoving', text: "2d6 + Weight must reach 7 + the rival's." },
  },
  houseRules: {},
  decisions: {},
  conditions: { down: { name: 'Down', text: 'Out of the ring.' } },
  sheet,
  form: [{ title: 'Build', fields: [{ path: 'weight', label: 'Weight', kind: 'number', quick: true }] }],
  defaultHp: 3,
  derive: () => ({}),
  variables: (wrestler) => wrestler.sheet,
  followed: { names: ['down'], of: ({ hp }) => (hp === 0 ? ['down'] : []) },
  initiative: { label: 'Charge', rule: 'C-5', dice: '1d6', modifiers: () => [] },
  leastRoll: 0,
  damage: (play, target, amount) => hurt(play, target, amount),
  hooks: { turnStart: (_play, wrestler) => wrestler.mark({ shoved: undefined }) },
  actions: [shove],
  panel: (_table, { id }) => ({
    offers: [
      {
        id: 'shove',
        label: 'Shove',
        group: 'Bout',
        icon: 'hand',
        verb: 'shove',
        primary: true,
        command: { type: 'shove', actor: id },
        inputs: [{ field: 'target', label: 'Rival', kind: 'character', among: 'foes' }],
      },
    ],
  }),
  compendium: {},
});

const table = createTable(sumo, { seed: 5 });
table.send({ type: 'add-character', character: 'East', sheet: { side: 'east', weight: 2 } });
table.send({ type: 'add-character', character: 'West', sheet: { side: 'west', weight: 1 } });
table.send({ type: 'start-combat' });
while (Object.values(table.view().characters).every(({ health }) => health !== 'out')) {
  const actor = table.view().combat?.turn;
  table.send({ type: 'shove', actor, target: actor === 'East' ? 'West' : 'East' });
  table.send({ type: 'end-turn' });
}
for (const { text } of table.log()) console.log(text);
