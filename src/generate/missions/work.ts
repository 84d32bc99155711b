// What the party does at the site, which is what makes each kind of mission what it is.
import type { Cell } from '../../board/index.ts';
import type { MissionKind } from '../../content/pack/mission-parts.ts';
import type { Consequence } from '../../engine/state/schemas/triggers.ts';
import type { Lock } from '../places/place.ts';
import { AT_PEACE, capitalised, fail, fired, SITE, settle, tell, unfired } from './draft.ts';
import { HELD_BACK, type Site, sheetOf } from './site.ts';

const MIDWAY: Consequence = { type: 'fire', trigger: 'midway' };
const ONWARD: Consequence = { type: 'go', scene: 'showdown' };
/** Rounds until sabotage is found out. */
const FUSE = 6;

const lower = (room: string): string => room.toLowerCase();

/** The party must get clear of the place once the trigger `after` has fired. */
function wayOut(site: Site, after: string, label: string, first: Consequence[] = []): void {
  const { at, words } = site.draft.hand.place.exit;
  site.deed('away', {
    label,
    at,
    mark: 'Way out',
    hint: `Get away, to ${words}.`,
    if: [fired(after)],
    then: [...first, settle('extra'), settle('work'), ONWARD],
  });
}

/** Somebody whom the party must keep alive. They are the GM's secret until they are brought in. */
function addWard(site: Site, at: Cell): void {
  site.cast.ward = { ...site.draft.hand.ward, at, ...HELD_BACK };
  const end: Consequence[] = [
    fail('work'),
    { type: 'remove', who: 'ward' },
    { type: 'lose', text: '{subject} is dead, and somebody will have to tell {client}.' },
  ];
  site.on('ward-dies', { type: 'condition', who: 'ward', condition: 'dead' }, end);
}

/** The ward goes from one hiding place to the next, when the party gives the sign. */
function wardDashes(at: Cell): Consequence[] {
  return [
    { type: 'bring', who: 'ward', at },
    { type: 'change', who: 'ward', add: ['hidden'] },
  ];
}

const WARD_LEAVES: Consequence = { type: 'remove', who: 'ward' };

function steal(site: Site): void {
  const { objectives, hand } = site.draft;
  const { job, place } = hand;
  objectives.work = { title: 'Steal {subject}' };
  site.postGuards();
  site.lock(place.locks[0] as Lock, 'prize');
  site.deed('prize', {
    label: job.deed ?? 'Take {subject}',
    at: place.goal.at,
    mark: capitalised(job.subject),
    hint: `Take {subject} from the ${lower(place.goal.name)}.`,
    then: [MIDWAY, tell(job.done)],
  });
  wayOut(site, 'prize', 'Slip away with {subject}');
}

function rescue(site: Site): void {
  const { objectives, hand } = site.draft;
  const { job, place } = hand;
  const { at, room } = place.prisoner;
  objectives.work = { title: 'Get {subject} out alive' };
  site.postGuards();
  addWard(site, at);
  site.lock(place.locks[1] as Lock, 'freed');
  site.on('found', fired('way-open'), [{ type: 'reveal', who: 'ward' }]);
  site.deed('freed', {
    label: job.deed ?? 'Free {subject}',
    at,
    hint: `Free {subject}, in the ${lower(room)}.`,
    then: [MIDWAY, { type: 'bring', who: 'ward' }, tell(job.done), { type: 'change', who: 'ward', add: ['hidden'] }],
  });
  site.deed('led', {
    label: 'Wave {subject} across',
    at: place.defend.at,
    hint: `{subject} cannot fight. Go ahead to ${place.defend.words}, and give the sign.`,
    if: [fired('freed'), AT_PEACE],
    then: wardDashes(place.defend.at),
  });
  wayOut(site, 'led', 'Lead {subject} away', [WARD_LEAVES]);
}

function sabotage(site: Site): void {
  const { objectives, counters, hand } = site.draft;
  const { job, place } = hand;
  const { key } = place.locks[0] as Lock;
  const { at, room, thing } = place.sabotage;
  objectives.work = { title: 'Wreck {subject}, and get clear' };
  counters.fuse = { title: 'Until it is noticed', limit: FUSE, scene: SITE };
  site.postGuards();
  site.deed('means', {
    label: 'Take what the job needs',
    at: key.at,
    mark: 'Supplies',
    hint: `It must look like their own fault. Find the means in the ${lower(key.room)}.`,
    then: [MIDWAY],
  });
  site.deed('wrecked', {
    label: job.deed ?? 'Wreck {subject}',
    at,
    mark: capitalised(job.subject),
    hint: `Get at {subject}, behind ${thing} in the ${lower(room)}.`,
    if: [fired('means')],
    then: [tell(job.done), { type: 'reveal', note: 'fuse' }],
  });
  const isBurning = [fired('wrecked'), unfired('noticed')];
  site.on('fuse', { type: 'round' }, [{ type: 'step', note: 'fuse' }], { if: isBurning, repeats: true });
  site.on('noticed', { type: 'counter', note: 'fuse' }, [
    tell(`A howl goes up from the ${lower(room)}, and every lantern in the place begins to move.`),
    { type: 'step', note: 'alarm', by: 2 },
    { type: 'change', who: 'foes', add: ['alerted'] },
  ]);
  wayOut(site, 'wrecked', 'Be somewhere else');
}

function escort(site: Site): void {
  const { objectives, hand } = site.draft;
  const { job, place } = hand;
  const { key } = place.locks[0] as Lock;
  objectives.work = { title: 'Bring {subject} through {place}' };
  site.postGuards();
  addWard(site, place.entrance.at);
  site.on('ward-comes', { type: 'enters' }, wardDashes(place.entrance.at));
  site.deed('shelter', {
    label: 'Wave {subject} indoors',
    at: key.at,
    mark: 'Shelter',
    hint: `{subject} moves only on your sign. Clear the way to the ${lower(key.room)}, and give it.`,
    if: [AT_PEACE],
    then: [...wardDashes(key.at), MIDWAY],
  });
  site.deed('led', {
    label: 'Wave {subject} across',
    at: place.defend.at,
    hint: `Go ahead to ${place.defend.words}, and give the sign again.`,
    if: [fired('shelter'), AT_PEACE],
    then: [...wardDashes(place.defend.at), tell(job.done)],
  });
  wayOut(site, 'led', 'Lead {subject} on', [WARD_LEAVES]);
}

function defend(site: Site): void {
  const { objectives, counters, hand } = site.draft;
  const { job, place, garrison } = hand;
  const { at, words } = place.defend;
  const ways = place.ways.filter(({ kind }) => kind !== 'climb');
  const [front, back] = [ways[0], ways.at(-1)].map((way) => way?.inside.at ?? place.entrance.at) as [Cell, Cell];
  objectives.work = { title: 'Hold {place} until dawn' };
  objectives.extra = { title: 'Keep {subject} unhurt' };
  counters.waves = { title: 'Attacks beaten off', limit: 2, scene: SITE };
  site.entrance = at;
  addWard(site, at);
  site.on('ward-comes', { type: 'enters' }, [
    { type: 'bring', who: 'ward' },
    { type: 'reveal', note: 'sketch' },
    { type: 'reveal', note: 'waves' },
  ]);
  site.on('ward-hurt', { type: 'hurt', who: 'ward' }, [fail('extra')]);

  const ids = garrison.slice(0, -1).map((troop, index) => {
    site.cast[`guard-${index + 1}`] = { ...sheetOf(troop), ...HELD_BACK };
    return `guard-${index + 1}`;
  });
  // The second is the one whom a twist may take away, and neither wave must be left empty.
  const [first, second] = [ids.slice(0, Math.max(2, ids.length >> 1)), ids.slice(Math.max(2, ids.length >> 1))];
  const attack = (who: string[], from: Cell): Consequence[] => [
    { type: 'bring', who, at: from },
    { type: 'change', who, add: ['alerted'] },
    { type: 'start-fight', who },
  ];
  const snare = (id: string, where: string, cell: Cell, wave: string): void =>
    site.deed(id, {
      label: `Rig a snare at the ${where}`,
      at: cell,
      mark: 'Snare',
      hint: `There is time to rig a snare at the ${where}.`,
      if: [unfired(wave), AT_PEACE],
      then: [tell('A cord at shin height, and something heavy on the end of it.')],
    });
  const spring = (id: string, wave: string, who: string[], share: number): void => {
    const amount = Math.ceil(Math.min(...garrison.map(({ hp }) => hp)) * share);
    site.on(`${id}-springs`, fired(wave), [tell('The snare goes off.'), { type: 'harm', who, amount }], {
      if: [fired(id)],
    });
  };
  snare('front-snare', 'front way in', front, 'first-wave');
  snare('back-snare', 'back way in', back, 'first-wave');
  site.deed('first-wave', {
    label: job.deed ?? 'Take your places',
    at,
    mark: 'Hold here',
    hint: `When you are ready, take your places at ${words}.`,
    then: [tell('They come by the front, as if they were expected.'), ...attack(first, front)],
  });
  spring('front-snare', 'first-wave', first, 0.3);
  const beaten = { type: 'beaten', who: 'foes' } as const;
  const held: Consequence[] = [{ type: 'end-fight' }, { type: 'step', note: 'waves' }];
  site.on('lull', beaten, [...held, MIDWAY], { if: [fired('first-wave')], hint: 'Beat off the first attack.' });
  site.deed('second-wave', {
    label: 'Stand to again',
    at,
    hint: `Bind your wounds, and get back to ${words}.`,
    if: [fired('lull')],
    then: [tell('This time they have looked for another way in.'), ...attack(second, back)],
  });
  spring('back-snare', 'second-wave', second, 0.3);
  site.reserve(fired('second-wave'), back);
  site.on('away', beaten, [...held, tell(job.done), WARD_LEAVES, settle('extra'), settle('work'), ONWARD], {
    if: [fired('second-wave')],
    hint: 'Beat off the second attack.',
  });
}

function hunt(site: Site): void {
  const { objectives, handouts, hand } = site.draft;
  const { job, place, ground } = hand;
  const { at, room } = place.sabotage;
  objectives.work = { title: 'Pick up the trail at {place}' };
  handouts.trail = { title: 'The trail', text: `${job.done} It all points one way: ${ground.name}.`, scene: SITE };
  site.postGuards();
  site.deed('traces', {
    label: 'Search for traces',
    at,
    mark: 'Traces',
    hint: `{opponent} was last seen going into the ${lower(room)}. Search it.`,
    then: [MIDWAY, tell(`The tracks lead on to the ${lower(place.goal.name)}.`)],
  });
  site.lock(place.locks[0] as Lock, 'lair');
  site.deed('lair', {
    label: job.deed ?? 'Examine {subject}',
    at: place.goal.at,
    mark: 'A bed, still warm',
    hint: `Search the ${lower(place.goal.name)}, where {opponent} has been sleeping.`,
    if: [fired('traces')],
    then: [{ type: 'reveal', note: 'trail' }],
  });
  wayOut(site, 'lair', 'Give chase');
}

export const WORK: Record<MissionKind, (site: Site) => void> = { steal, rescue, sabotage, escort, defend, hunt };
