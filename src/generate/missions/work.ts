// What the party does at the site, which is what makes each kind of mission what it is.

import type { Cell } from '../../board/index.ts';
import type { MissionKind } from '../../content/pack/mission-parts.ts';
import { capitalised } from '../../engine/base/names.ts';
import type { Consequence } from '../../engine/state/schemas/triggers.ts';
import type { Lock, Spot } from '../places/place.ts';
import { AT_PEACE, fail, fired, go, SITE, settle, tell, unfired } from './draft.ts';
import { HELD_BACK, type SiteWriter, sheetOf } from './site.ts';

const MIDWAY: Consequence = { type: 'fire', trigger: 'midway' };
const ONWARD = go('showdown');
/** Rounds until sabotage is found out. */
const FUSE = 6;
/** What a snare takes, as a share of the weakest attacker's hit points. */
const SNARE_SHARE = 0.3;

const lower = (room: string): string => room.toLowerCase();

/** The party must get clear of the place once the trigger `after` has fired. */
function wayOut(site: SiteWriter, after: string, label: string, first: Consequence[] = []): void {
  const { exit } = site.draft.hand.place;
  site.deed('away', {
    label,
    spot: exit,
    mark: 'Way out',
    hint: `Get away, to ${exit.words}.`,
    if: [fired(after)],
    then: [...first, settle('extra'), settle('work'), ONWARD],
  });
}

/** Somebody whom the party must keep alive. They are the GM's secret until they are brought in. */
function addWard(site: SiteWriter, { scene, at }: Spot): void {
  site.floor(scene).cast.ward = { ...site.draft.hand.ward, at, ...HELD_BACK };
  const end: Consequence[] = [
    fail('work'),
    { type: 'remove', who: 'ward' },
    { type: 'lose', text: '{subject} is dead, and somebody will have to tell {client}.' },
  ];
  site.onAnyFloor('ward-dies', { type: 'condition', who: 'ward', condition: 'dead' }, end);
}

/** The ward goes from one hiding place to the next, when the party gives the sign. */
function wardDashes(at: Cell): Consequence[] {
  return [
    { type: 'bring', who: 'ward', at },
    { type: 'change', who: 'ward', add: ['hidden'] },
  ];
}

const WARD_LEAVES: Consequence = { type: 'remove', who: 'ward' };

function steal(site: SiteWriter): void {
  const { objectives, hand } = site.draft;
  const { job, place } = hand;
  objectives.work = { title: 'Steal {subject}' };
  site.postGuards();
  site.lock(place.locks[0] as Lock, 'prize');
  site.deed('prize', {
    label: job.deed ?? 'Take {subject}',
    spot: place.goal,
    mark: capitalised(job.subject),
    hint: `Take {subject} from the ${lower(place.goal.name)}.`,
    then: [MIDWAY, tell(job.done)],
  });
  wayOut(site, 'prize', 'Slip away with {subject}');
}

function rescue(site: SiteWriter): void {
  const { objectives, hand } = site.draft;
  const { job, place } = hand;
  const { prisoner } = place;
  objectives.work = { title: 'Get {subject} out alive' };
  site.postGuards();
  addWard(site, prisoner);
  site.lock(place.locks[1] as Lock, 'freed');
  site.on('found', fired('way-open'), [{ type: 'reveal', who: 'ward' }], {}, prisoner.scene);
  site.deed('freed', {
    label: job.deed ?? 'Free {subject}',
    spot: prisoner,
    hint: `Free {subject}, in the ${lower(prisoner.room)}.`,
    then: [MIDWAY, { type: 'bring', who: 'ward' }, tell(job.done), { type: 'change', who: 'ward', add: ['hidden'] }],
  });
  site.deed('led', {
    label: 'Wave {subject} across',
    spot: place.defend,
    hint: `{subject} cannot fight. Go ahead to ${place.defend.words}, and give the sign.`,
    if: [fired('freed'), AT_PEACE],
    then: wardDashes(place.defend.at),
  });
  wayOut(site, 'led', 'Lead {subject} away', [WARD_LEAVES]);
}

function sabotage(site: SiteWriter): void {
  const { objectives, counters, hand } = site.draft;
  const { job, place } = hand;
  const { key } = place.locks[0] as Lock;
  const { room, thing } = place.sabotage;
  objectives.work = { title: 'Wreck {subject}, and get clear' };
  counters.fuse = { title: 'Until it is noticed', limit: FUSE, scene: site.scene };
  site.postGuards();
  site.deed('means', {
    label: 'Take what the job needs',
    spot: key,
    mark: 'Supplies',
    hint: `It must look like their own fault. Find the means in the ${lower(key.room)}.`,
    then: [MIDWAY],
  });
  site.deed('wrecked', {
    label: job.deed ?? 'Wreck {subject}',
    spot: place.sabotage,
    mark: capitalised(job.subject),
    hint: `Get at {subject}, behind ${thing} in the ${lower(room)}.`,
    if: [fired('means')],
    then: [tell(job.done), { type: 'reveal', note: 'fuse' }],
  });
  const isBurning = [fired('wrecked'), unfired('noticed')];
  site.onAnyFloor('fuse', { type: 'round' }, [{ type: 'step', note: 'fuse' }], { if: isBurning, repeats: true });
  site.onAnyFloor('noticed', { type: 'counter', note: 'fuse' }, [
    tell(`A howl goes up from the ${lower(room)}, and every lantern in the place begins to move.`),
    fail('extra'),
    { type: 'step', note: 'alarm', by: 2 },
    { type: 'change', who: 'foes', add: ['alerted'] },
  ]);
  wayOut(site, 'wrecked', 'Be somewhere else');
}

function escort(site: SiteWriter): void {
  const { objectives, hand } = site.draft;
  const { job, place } = hand;
  const { key } = place.locks[0] as Lock;
  objectives.work = { title: 'Bring {subject} through {place}' };
  site.postGuards();
  addWard(site, place.entrance);
  site.on('ward-comes', { type: 'enters' }, wardDashes(place.entrance.at));
  site.deed('shelter', {
    label: 'Wave {subject} indoors',
    spot: key,
    mark: 'Shelter',
    hint: `{subject} moves only on your sign. Clear the way to the ${lower(key.room)}, and give it.`,
    if: [AT_PEACE],
    then: [...wardDashes(key.at), MIDWAY],
  });
  site.deed('led', {
    label: 'Wave {subject} across',
    spot: place.defend,
    hint: `Go ahead to ${place.defend.words}, and give the sign again.`,
    if: [fired('shelter'), AT_PEACE],
    then: [...wardDashes(place.defend.at), tell(job.done)],
  });
  wayOut(site, 'led', 'Lead {subject} on', [WARD_LEAVES]);
}

function defend(site: SiteWriter): void {
  const { objectives, counters, hand } = site.draft;
  const { job, place, garrison } = hand;
  const { at, words } = place.defend;
  const ways = place.ways.filter(({ kind, inside }) => kind !== 'climb' && inside.scene === SITE);
  const [front, back] = [ways[0], ways.at(-1)].map((way) => way?.inside ?? place.entrance) as [Spot, Spot];
  objectives.work = { title: 'Hold {place} until dawn' };
  objectives.extra = { title: 'Keep {subject} from serious harm' };
  counters.waves = { title: 'Attacks beaten off', limit: 2, scene: SITE };
  site.entrance = at;
  addWard(site, place.defend);
  site.on('ward-comes', { type: 'enters' }, [
    { type: 'bring', who: 'ward' },
    { type: 'reveal', note: 'sketch' },
    { type: 'reveal', note: 'waves' },
  ]);
  site.on('ward-hurt', { type: 'hurt', who: 'ward' }, [fail('extra')]);

  const ids = garrison.slice(0, -1).map((troop, index) => {
    site.floor().cast[`guard-${index + 1}`] = { ...sheetOf(troop), ...HELD_BACK };
    return `guard-${index + 1}`;
  });
  // The second is the one whom a twist may take away, and neither wave must be left empty.
  const [first, second] = [ids.slice(0, Math.max(2, ids.length >> 1)), ids.slice(Math.max(2, ids.length >> 1))];
  const attack = (who: string[], from: Spot): Consequence[] => [
    { type: 'bring', who, at: from.at },
    { type: 'change', who, add: ['alerted'] },
    { type: 'start-fight', who },
  ];
  const snare = (id: string, where: string, spot: Spot): void =>
    site.deed(id, {
      label: `Rig a snare at the ${where}`,
      spot,
      mark: 'Snare',
      hint: `There is time to rig a snare at the ${where}.`,
      if: [unfired('first-wave'), AT_PEACE],
      then: [tell('A cord at shin height, and something heavy on the end of it.')],
    });
  const spring = (id: string, wave: string, who: string[]): void => {
    const amount = Math.ceil(Math.min(...garrison.map(({ hp }) => hp)) * SNARE_SHARE);
    site.on(`${id}-springs`, fired(wave), [tell('The snare goes off.'), { type: 'harm', who, amount }], {
      if: [fired(id)],
    });
  };
  snare('front-snare', 'front way in', front);
  snare('back-snare', 'back way in', back);
  site.deed('first-wave', {
    label: job.deed ?? 'Take your places',
    spot: place.defend,
    mark: 'Hold here',
    hint: `When you are ready, take your places at ${words}.`,
    then: [tell('They come by the front, as if they were expected.'), ...attack(first, front)],
  });
  spring('front-snare', 'first-wave', first);
  const beaten = { type: 'beaten', who: 'foes' } as const;
  const held: Consequence[] = [{ type: 'end-fight' }, { type: 'step', note: 'waves' }];
  site.on('lull', beaten, [...held, MIDWAY], { if: [fired('first-wave')], hint: 'Beat off the first attack.' });
  site.deed('second-wave', {
    label: 'Stand to again',
    spot: place.defend,
    hint: `Bind your wounds, and get back to ${words}.`,
    if: [fired('lull')],
    then: [tell('This time they have looked for another way in.'), ...attack(second, back)],
  });
  spring('back-snare', 'second-wave', second);
  site.reserve(fired('second-wave'), back);
  site.on('away', beaten, [...held, tell(job.done), WARD_LEAVES, settle('extra'), settle('work'), ONWARD], {
    if: [fired('second-wave')],
    hint: 'Beat off the second attack.',
  });
}

function hunt(site: SiteWriter): void {
  const { objectives, handouts, hand } = site.draft;
  const { job, place, ground } = hand;
  const { room } = place.sabotage;
  objectives.work = { title: 'Pick up the trail at {place}' };
  handouts.trail = {
    title: 'The trail',
    text: `${job.done} It all points one way: ${ground.name}.`,
    scene: site.scene,
  };
  site.postGuards();
  site.deed('traces', {
    label: 'Search for traces',
    spot: place.sabotage,
    mark: 'Traces',
    hint: `{opponent} was last seen going into the ${lower(room)}. Search it.`,
    then: [MIDWAY, tell(`The tracks lead on to the ${lower(place.goal.name)}.`)],
  });
  site.lock(place.locks[0] as Lock, 'lair');
  site.deed('lair', {
    label: job.deed ?? 'Examine {subject}',
    spot: place.goal,
    mark: 'A bed, still warm',
    hint: `Search the ${lower(place.goal.name)}, where {opponent} has been sleeping.`,
    if: [fired('traces')],
    then: [{ type: 'reveal', note: 'trail' }],
  });
  wayOut(site, 'lair', 'Give chase');
}

export const WORK: Record<MissionKind, (site: SiteWriter) => void> = { steal, rescue, sabotage, escort, defend, hunt };
