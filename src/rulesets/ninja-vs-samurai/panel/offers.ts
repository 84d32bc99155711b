import {
  cellOf,
  counted,
  INPUTS,
  type Input,
  MORE,
  type Offer,
  restOffers,
  signed,
  sumOf,
} from '../../../engine/kit.ts';
import type { Climb, Situation, Warrior } from '../game.ts';
import { movementOf } from '../rules/attributes.ts';
import { KNOCKED_DOWN, UNDERWATER } from '../rules/conditions.ts';
import { climbOf } from '../rules/heights.ts';
import { strideOf } from '../rules/move.ts';
import { HIGHEST } from '../rules/obstacles.ts';
import { charmOf } from '../rules/persuasion.ts';
import type { Draft } from './draft.ts';
import { arts, attacks, blindStrikes, holds, isAtEase, tosses } from './fight-offers.ts';
import { locks, stealth, water } from './stealth-offers.ts';

const DEED: Input = { field: 'text', label: 'What you do', kind: 'text' };

const HEIGHT = { field: 'height', kind: 'number', min: 1, max: HIGHEST } as const;
const STAND: Draft = { id: 'stand', label: 'Stand up', icon: 'jump', hint: '1 Stamina', primary: true };
const FALL: Draft = {
  id: 'fall',
  label: 'Fall',
  icon: 'jump',
  hint: '1 damage a foot',
  inputs: [{ ...HEIGHT, label: 'Yards', initial: 3 }],
  gmOnly: true,
};
/** More than this are not all in thumb's reach on a phone. */
const MOST_PRIMARY = 5;

/** NS-27: from part of the way up there is no other way to go. */
function onWall({ height, above, down }: Climb): Draft[] {
  const on: Draft = {
    id: 'climb',
    label: 'Climb on',
    icon: 'hand',
    hint: `${down ? above : height - above} yd to go`,
    primary: true,
  };
  const back: Draft = {
    id: 'climb-down',
    label: 'Climb down',
    icon: 'hand',
    hint: `${above} yd`,
    verb: 'descend',
    command: { type: 'climb', down: true },
  };
  const drop: Draft = { id: 'fall', label: 'Let go', icon: 'jump', hint: `Falls ${above} yd`, confirm: true };
  return down ? [on, drop] : [on, back, drop];
}

function moves(table: Situation, warrior: Warrior): Draft[] {
  const begun = climbOf(warrior);
  if (begun) return onWall(begun);
  const placed = cellOf(table, warrior) !== undefined;
  const walk = movementOf(table, warrior);
  const { each, once } = strideOf(table, warrior, true);
  const run = each + once;
  const landing: Input[] = placed ? [{ ...INPUTS.to, label: 'Where you land', optional: true }] : [];
  const onMap: Draft[] = [
    { id: 'move', label: 'Walk', icon: 'move', hint: `${walk} yd a Stamina`, inputs: [INPUTS.to] },
    {
      id: 'run',
      label: 'Run',
      icon: 'run',
      hint: `${run} yd · ends hiding`,
      command: { type: 'move', run: true },
      inputs: [INPUTS.to],
    },
  ];
  const offMap: Draft = {
    id: 'move',
    label: 'Walk',
    icon: 'move',
    hint: `${walk} yd a Stamina`,
    command: { type: 'act', text: `moves up to ${counted(walk, 'yard')}.` },
  };
  const known: Input[] = [
    { ...HEIGHT, label: 'Yards high, if known', optional: true },
    { field: 'down', label: 'Downward', kind: 'toggle', optional: true, advanced: true },
  ];
  return [
    ...(warrior.has(KNOCKED_DOWN) ? [STAND] : []),
    ...(placed || table.scene?.map ? onMap : [offMap]),
    {
      id: 'jump',
      label: 'Jump',
      icon: 'jump',
      hint: `${walk} yd, or ${run} at a run`,
      inputs: [
        { field: 'yards', label: 'Yards high or wide', kind: 'number', min: 1, max: Math.max(1, run), initial: 1 },
        { field: 'run', label: 'At a run', kind: 'toggle', initial: false },
        ...landing,
      ],
    },
    {
      id: 'climb',
      label: 'Climb',
      icon: 'hand',
      hint: 'd6 against d4',
      inputs: [...known, ...landing],
      callable: true,
    },
  ];
}

function persuasion(table: Situation, warrior: Warrior): Draft {
  const hint = `d6${signed(sumOf(charmOf(table, warrior)))}`;
  return {
    id: 'persuade',
    label: 'Persuade',
    icon: 'talk',
    hint,
    inputs: [INPUTS.target],
    primary: isAtEase(table, warrior),
  };
}

const OTHERS: Draft[] = [
  { id: 'free-move', label: 'Free Movement', icon: 'hand', hint: 'No Stamina', verb: 'free', inputs: [DEED] },
  { id: 'act', label: 'Other action', icon: 'star', hint: '1 Stamina', inputs: [DEED] },
];
const ROLL_UP: Draft = {
  id: 'roll-character',
  label: 'Roll up',
  icon: 'dice',
  hint: 'Replaces the attributes',
  verb: 'rollup',
  confirm: true,
};

/** The way out of a plight comes first, and takes the place of the last everyday action if there is no room. */
function withRoom(offers: Offer[]): Offer[] {
  const isWayOut = ({ id }: Offer): boolean => ['struggle', 'release', 'stand', 'climb'].includes(id);
  const primary = offers.filter((offer) => offer.primary);
  if (!primary.some(isWayOut)) return offers;
  const kept = primary.toSorted((a, b) => Number(isWayOut(b)) - Number(isWayOut(a))).slice(0, MOST_PRIMARY);
  return offers.map((offer) => (offer.primary && !kept.includes(offer) ? { ...offer, primary: false } : offer));
}

export function offersOf(table: Situation, warrior: Warrior): Offer[] {
  const Fight = [...attacks(table, warrior), ...arts(table, warrior), ...holds(table, warrior)];
  // On a map, the water's offers matter only to one who is in it or beside it.
  const swimming = water(table, warrior);
  const isDry = cellOf(table, warrior) !== undefined && !swimming.some(({ primary }) => primary);
  const Stealth = [...locks(table, warrior), ...stealth(table, warrior), ...(isDry ? [] : swimming)];
  const groups = {
    ...(table.combat && !warrior.has(UNDERWATER) ? { Fight, Stealth } : { Stealth, Fight }),
    Movement: moves(table, warrior),
    Other: [persuasion(table, warrior), ...restOffers(table, warrior, 'Other'), ...OTHERS, ...tosses(table, warrior)],
    [MORE]: [...blindStrikes(table, warrior), ...(isDry ? swimming : []), ...(climbOf(warrior) ? [] : [FALL]), ROLL_UP],
  };
  const offers = Object.entries(groups).flatMap(([group, drafts]) =>
    drafts.map(({ verb, command, inputs = [], ...draft }) => ({
      ...draft,
      group,
      verb: verb ?? draft.id,
      command: { type: draft.id, ...command, actor: warrior.id },
      inputs,
    })),
  );
  return withRoom(offers);
}
