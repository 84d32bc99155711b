// How the party gets from the client to the site: by a meeting on the road, past a picket, by both, or as it chooses.
import { capitalised } from '../../engine/base/names.ts';
import type { TalkChoice } from '../../engine/state/schemas/talks.ts';
import type { Consequence } from '../../engine/state/schemas/triggers.ts';
import { type Draft, fired, go, SITE, tell, unfired } from './draft.ts';
import { HELD_BACK, sheetOf } from './site.ts';

const STOPS = { road: writeRoad, picket: writePicket };
type Stop = keyof typeof STOPS;

/** Each is the routes on offer, and each route is its stops in order. */
const APPROACHES: Stop[][][] = [
  [['road']],
  [['picket']],
  [['road'], ['picket']],
  [['road', 'picket']],
  [['road']],
  [['road'], ['picket']],
  [['picket', 'road']],
];

/** The first scene of a route, and what the party says to take it. */
export interface Way {
  scene: Stop;
  words: string;
}

export interface Approach {
  ways: Way[];
  write(): void;
}

function writeRoad(draft: Draft, next: string): void {
  const { name, scene, speaker, face, says, choices } = draft.hand.encounter;
  draft.scenes.road = {
    name: capitalised(name),
    description: scene,
    notes: 'How this goes changes what the party finds at {place}.',
    cast: { stranger: draft.civilian(speaker, face) },
  };
  draft.talks.road = { name, speaker: 'stranger', steps: { met: { says, choices: draft.choices(choices, true) } } };
  draft.talkThrough('road', `Deal with ${speaker}.`, [], [go(next)]);
}

/** Two of the opponent's people, whom a check gets the party past. Anything else is a short fight. */
function writePicket(draft: Draft, next: string): void {
  const { picket, outpost, garrison } = draft.hand;
  const { triggers, talks } = draft;
  const scene = 'picket';
  const [first, second] = garrison.map((troop) => ({ ...sheetOf(troop), ...HELD_BACK }));
  draft.scenes[scene] = {
    name: capitalised(outpost.name),
    description: `The way to {place} goes by ${outpost.name}, and {opponent} has thought of that.`,
    notes: 'A passed check gets the party by. A fight here raises no alarm at {place}.',
    map: outpost.map,
    cast: { picket: { ...first, name: capitalised(picket.speaker), face: picket.face }, 'picket-mate': { ...second } },
  };
  const passing = (choice: TalkChoice): TalkChoice =>
    choice.check ? { ...choice, then: [...(choice.then ?? []), { type: 'fire', trigger: 'let-by' }] } : choice;
  const choices = draft.choices(picket.choices, true).map(passing);
  talks.picket = { speaker: 'picket', steps: { halt: { says: picket.says, choices } } };
  const gains = draft.consequences(picket.beaten);
  talks.prisoner = { steps: { beaten: { says: picket.beaten.says, choices: [{ text: 'Go on.', then: gains }] } } };

  const talked = { type: 'talked', talk: 'picket' } as const;
  const appear: Consequence = { type: 'bring', who: ['picket', 'picket-mate'], at: outpost.foesAt };
  triggers['let-by'] = { scene, off: true, when: talked, then: [tell('Nobody draws a sword.')] };
  triggers.skirmish = { scene, when: talked, if: [unfired('let-by')], then: [{ type: 'start-fight' }] };
  draft.talkThrough(scene, `Get past ${picket.speaker}.`, [appear], [go(next)], [fired('let-by')]);
  triggers['picket-beaten'] = {
    scene,
    hint: 'Beat the picket.',
    when: { type: 'beaten', who: 'foes' },
    if: [fired('skirmish')],
    then: [{ type: 'end-fight' }, { type: 'talk', talk: 'prisoner' }],
  };
  triggers['past-picket'] = { scene, when: { type: 'talked', talk: 'prisoner' }, then: [go(next)] };
}

export function approachOf(draft: Draft): Approach {
  const routes = draft.chance.pick(APPROACHES);
  const words = { road: 'Go by the road.', picket: `Cut across by ${draft.hand.outpost.name}.` };
  return {
    ways: routes.flatMap(([scene]) => (scene ? { scene, words: words[scene] } : [])),
    write() {
      draft.reward('gift', 'loot', routes.flat().includes('road') ? 'road' : 'picket');
      for (const route of routes)
        for (const [index, stop] of route.entries()) STOPS[stop](draft, route[index + 1] ?? SITE);
    },
  };
}
