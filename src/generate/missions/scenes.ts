// The scenes around the site: the client, the showdown and the reckoning.

import type { MissionKind } from '../../content/pack/mission-parts.ts';
import { capitalised } from '../../engine/base/names.ts';
import type { TalkChoice } from '../../engine/state/schemas/talks.ts';
import type { Consequence } from '../../engine/state/schemas/triggers.ts';
import type { Way } from './approach.ts';
import { type Draft, fail, fired, go, settle, tell } from './draft.ts';
import { sheetOf } from './site.ts';

/** The kinds in which the ward is still with the party at the showdown. */
export const BRINGS_WARD: readonly MissionKind[] = ['rescue', 'escort'];

/** What the showdown is for, and how the party comes to it. */
const SHOWDOWNS: Record<MissionKind, { objective: string; lead: string }> = {
  steal: { objective: 'Get it home, past {opponent}', lead: 'The loss is found at dawn, and there is one road home.' },
  rescue: { objective: 'Shake off {opponent}', lead: '{subject} is not quick, and by dawn you have been overtaken.' },
  sabotage: { objective: 'Get home, past {opponent}', lead: 'By dawn somebody has worked out whom to blame.' },
  escort: {
    objective: 'See off {opponent}',
    lead: 'With one mile to go, {subject} says that it all went rather well.',
  },
  defend: {
    objective: 'Drive off {opponent} for good',
    lead: 'At dawn {opponent} comes in person, and you go out first.',
  },
  hunt: { objective: 'Run down {opponent}', lead: 'You run all night, and at dawn the tracks stop being tracks.' },
};

/** With more than one of `onward`, the party chooses its way. */
export function writeMeeting(draft: Draft, onward: readonly Way[]): void {
  const { client, opponent, job } = draft.hand;
  draft.scenes.meeting = {
    name: capitalised(client.meeting),
    description: client.scene,
    notes: 'The talk card gives the job. Everybody begins rested.',
    cast: { client: draft.civilian(client.name, client.face) },
  };
  const [{ scene: first }, ...others] = onward as [Way, ...Way[]];
  const choices: TalkChoice[] = [
    { text: 'What should we know about {opponent}?', says: opponent.rumour, goto: 'job' },
    {
      text: 'Work like this wants something in advance.',
      check: draft.check('sway'),
      says: client.haggled,
      then: [draft.reward('advance', 'advance', 'meeting')],
      goto: 'job',
      failure: { says: client.refuses, goto: 'job' },
    },
    { text: 'We will do it.', goto: others.length > 0 ? 'way' : undefined },
  ];
  const way = {
    says: 'There are two ways to {place}. One is long and full of people, and the other is watched.',
    choices: draft.chance.shuffled(onward).map(({ scene, words }) => ({ text: words, then: [go(scene)] })),
  };
  const steps = { job: { says: job.plea, choices }, ...(others.length > 0 && { way }) };
  draft.talks.meeting = { name: 'The job', speaker: 'client', steps };
  // This card waits to be asked for, since people are still arriving and picking their characters.
  const hear: Consequence[] = [{ type: 'rest' }, { type: 'talk', talk: 'meeting' }];
  const label = 'Hear {client} out';
  draft.triggers.meeting = { scene: 'meeting', hint: `${label}.`, when: { type: 'chooses', label }, then: hear };
  draft.triggers.hired = { scene: 'meeting', when: { type: 'talked', talk: 'meeting' }, then: [go(first)] };
}

function writeParley(draft: Draft): void {
  const { job, opponent, band } = draft.hand;
  const last = band.length - 1;
  const unsettle: TalkChoice = {
    text: 'Ask the others when they were last paid.',
    check: draft.check('trick'),
    says: 'That is a private matter. Where are you going? Come back!',
    then: [{ type: 'remove', who: `foe-${last}` }],
    failure: { says: 'Yesterday. With a bonus for each of you.' },
  };
  const choices = [{ text: 'Enough talk.' }, ...(last > 1 ? [unsettle] : [])];
  draft.talks.parley = { speaker: 'opponent', steps: { challenge: { says: opponent.challenge, choices } } };
  const bind = {
    text: 'Leave {opponent} tied up for the magistrate.',
    says: 'You pin a note on, to save everybody time.',
  };
  const ransom = {
    text: 'Let {opponent} go, for a price.',
    says: opponent.spared,
    then: [draft.reward('ransom', 'loot', 'showdown')],
  };
  const rob = {
    text: 'Turn out those pockets first.',
    says: 'It takes some time. There are a great many.',
    then: ransom.then,
  };
  // A hunt's ending has the quarry caught.
  const verdicts = [bind, job.kind === 'hunt' ? rob : ransom];
  draft.talks.verdict = { steps: { beaten: { says: opponent.beaten, choices: verdicts } } };
}

export function writeShowdown(draft: Draft): void {
  const { job, opponent, ground, band, ward } = draft.hand;
  const { objective, lead } = SHOWDOWNS[job.kind];
  const scene = 'showdown';
  const hasWard = BRINGS_WARD.includes(job.kind);
  const foes = band.map((troop, index) => {
    const sheet = { ...sheetOf(troop), at: troop.at };
    const own = { name: capitalised(opponent.name), face: opponent.face, notes: capitalised(`${opponent.who}.`) };
    return index === 0 ? ['opponent', { ...sheet, ...own }] : [`foe-${index}`, sheet];
  });
  draft.objectives.showdown = { title: objective };
  draft.scenes[scene] = {
    name: capitalised(ground.name),
    description: `${lead} It is to be settled at ${ground.name}. ${ground.scene}`,
    notes: 'This fight was fitted to the party at full strength, so the party rests as it comes in.',
    map: ground.map,
    cast: { ...Object.fromEntries(foes), ...(hasWard && { 'ward-at-dawn': { ...ward, gmOnly: true } }) },
  };
  writeParley(draft);

  const { triggers } = draft;
  const withWard = (type: 'bring' | 'remove'): Consequence[] => (hasWard ? [{ type, who: 'ward-at-dawn' }] : []);
  const { says, ...change } = band[0]?.phase ?? {};
  const phase: Consequence[] = says ? [tell(says), { type: 'change', who: 'opponent', ...change }] : [];
  const opening: Consequence[] = [{ type: 'rest' }, ...withWard('bring'), { type: 'talk', talk: 'parley' }];
  triggers.parley = { scene, when: { type: 'enters' }, then: opening };
  triggers.battle = { scene, when: { type: 'talked', talk: 'parley' }, then: [{ type: 'start-fight' }] };
  triggers.phase = {
    scene,
    when: { type: 'hurt', who: 'opponent' },
    if: [{ type: 'beaten', who: 'opponent', not: true }],
    then: [tell(opponent.hurt), ...phase],
  };
  if (hasWard) {
    triggers['ward-dies-at-dawn'] = {
      scene,
      when: { type: 'condition', who: 'ward-at-dawn', condition: 'dead' },
      then: [fail('showdown'), ...withWard('remove'), { type: 'lose', text: '{subject} dies within sight of home.' }],
    };
  }
  triggers.victory = {
    scene,
    hint: 'Beat {opponent}, and all who stand in the way.',
    when: { type: 'beaten', who: 'foes' },
    then: [{ type: 'end-fight' }, settle('showdown'), { type: 'talk', talk: 'verdict' }],
  };
  triggers.homeward = {
    scene,
    when: { type: 'talked', talk: 'verdict' },
    if: [fired('victory')],
    then: [...withWard('remove'), go('reckoning')],
  };
}

export function writeReckoning(draft: Draft): void {
  const { client, job } = draft.hand;
  const scene = 'reckoning';
  draft.scenes[scene] = {
    name: 'The reckoning',
    description: `You are back at ${client.meeting} by noon. {client} has not slept either.`,
    cast: { 'client-at-noon': draft.civilian(client.name, client.face) },
  };
  const thanks = { says: client.thanks, choices: [{ text: 'Take your pay.' }] };
  draft.talks[scene] = { speaker: 'client-at-noon', steps: { thanks } };
  draft.triggers.bonus = {
    scene,
    when: { type: 'objective', note: 'extra' },
    then: [draft.reward('bonus', 'bonus', scene)],
  };
  const pay = [draft.reward('pay', 'pay', scene), draft.reward('lesson', 'lesson', scene)];
  draft.talkThrough(scene, 'Settle up with {client}.', [{ type: 'rest' }], [...pay, { type: 'win', text: job.ending }]);
  draft.triggers.routed = {
    when: { type: 'beaten', who: 'party' },
    then: [
      { type: 'lose', text: 'You wake in a ditch, without your sandals. {opponent} is already telling the story.' },
    ],
  };
}
