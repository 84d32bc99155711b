import {
  choicesOf,
  counted,
  diceText,
  GUISE_INPUTS,
  hintOf,
  INPUTS,
  type Input,
  intentOf,
  MORE,
  moveOffer,
  type Offer,
  restOffers,
  SNEAKING_INPUTS,
  signed,
  sumOf,
  type Technique,
  techniqueOffer,
  usesOf,
  waresOnSale,
} from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import { carried, isThrown, toolFor, toolsOf } from '../rules/bag.ts';
import { type Casting, castings } from '../rules/casting.ts';
import { skillModifiers } from '../rules/check.ts';
import { LORE_DC } from '../rules/lore.ts';
import { holdOf, holdsOn, resistModifiers, resistNumber } from '../rules/resist.ts';
import { isStun, stunOf } from '../rules/stun.ts';
import { setTraps } from '../rules/traps.ts';
import { SKILL_NAMES, SKILLS, type Skill, variablesOf } from '../sheet.ts';
import { buyOffer, coverOffer, springOffer, statInput, trapOffer, useOffer } from './tool-offers.ts';

/** With Strike, Hide and either Search or the end of the turn, these fill a thumb's reach. */
const PRIMARY_ATTACKS = 2;

function resistOffers(table: Situation, ninja: Ninja): Offer[] {
  return holdsOn(ninja).map((effect): Offer => {
    const { name } = effect;
    const hint = `${signed(sumOf(resistModifiers(table, ninja, effect)))} to reach ${resistNumber(effect)}`;
    const command = { type: 'resist', actor: ninja.id, condition: name };
    const named = isStun(name)
      ? { id: 'resist', label: 'Resist' }
      : { id: `resist:${name}`, label: `Resist the ${holdOf(effect).noun}`, noun: name };
    return { ...named, group: 'Fight', icon: 'shield', hint, verb: 'resist', command, inputs: [], primary: true };
  });
}

function strikeOffer(ninja: Ninja): Offer {
  return {
    id: 'strike',
    label: 'Strike',
    group: 'Fight',
    icon: 'fist',
    entryIcon: 'fist',
    hint: hintOf(`${diceText(ninja.sheet.bodyDamage, variablesOf(ninja.sheet))} damage`, 'melee'),
    attack: true,
    verb: 'strike',
    command: { type: 'strike', actor: ninja.id },
    inputs: [INPUTS.target, statInput(ninja, ['str', 'dex'], 'str')],
  };
}

/** Using it would do nothing, so one that also hides is offered only for that. */
function isIdle(table: Situation, technique: Technique): boolean {
  return intentOf(table, technique) === 'unknown' && !technique.conditions?.length;
}

function jutsuOffers(table: Situation, casting: Casting): Offer[] {
  const { user, id, name, entry, technique } = casting;
  const { cp, hideRounds } = entry;
  const cast: Offer = { ...techniqueOffer(table, casting), verb: 'cast', primary: undefined };
  if (!hideRounds) return [cast];
  const hide: Offer = {
    id: `hide:jutsu:${id}`,
    label: `Hide with ${name}`,
    group: 'Fight',
    icon: 'hide',
    hint: `${cp} CP · ${counted(hideRounds, 'round')}`,
    verb: 'hide',
    noun: id,
    command: { type: 'hide', actor: user.id, jutsu: id },
    inputs: SNEAKING_INPUTS,
  };
  return isIdle(table, technique) ? [hide] : [cast, hide];
}

function stealthOffers({ id: actor }: Ninja): Offer[] {
  const offer = (type: string, label: string, icon: Offer['icon'], hint: string, ...inputs: Input[]): Offer => {
    return { id: type, label, group: 'Stealth', icon, hint, verb: type, command: { type, actor }, inputs };
  };
  const target: Input = {
    field: 'target',
    label: 'Only for',
    kind: 'character',
    among: 'foes',
    optional: true,
    gmOnly: true,
    advanced: true,
  };
  return [
    offer('hide', 'Hide', 'hide', 'Once a battle', ...SNEAKING_INPUTS),
    offer('search', 'Search', 'eye', 'For the hidden, and for traps', target),
    offer('disguise', 'Disguise', 'talk', 'Hide against Spot', ...GUISE_INPUTS, INPUTS.watchers),
  ];
}

function checkOffer(table: Situation, ninja: Ninja, skill: Skill): Offer {
  return {
    id: `check:${skill}`,
    label: `${SKILL_NAMES[skill]} check`,
    group: 'Checks',
    icon: 'dice',
    hint: signed(sumOf(skillModifiers(table, ninja, skill))),
    verb: 'check',
    noun: skill,
    callable: true,
    command: { type: 'check', actor: ninja.id, skill },
    inputs: [INPUTS.dc, INPUTS.bonus],
  };
}

function loreOffer(table: Situation, ninja: Ninja): Offer {
  return {
    id: 'lore',
    label: 'Recall their jutsu',
    group: 'Checks',
    icon: 'eye',
    hint: `Lore ${signed(sumOf(skillModifiers(table, ninja, 'lore')))} to reach ${LORE_DC}`,
    verb: 'recall',
    callable: true,
    command: { type: 'check', actor: ninja.id, skill: 'lore' },
    inputs: [{ ...INPUTS.target, label: 'About' }, INPUTS.dc],
  };
}

function contestOffer(ninja: Ninja): Offer {
  const options = choicesOf(SKILL_NAMES);
  return {
    id: 'contest',
    label: 'Opposed roll',
    group: 'Checks',
    icon: 'dice',
    verb: 'oppose',
    command: { type: 'check', actor: ninja.id },
    inputs: [
      { field: 'skill', label: 'Skill', kind: 'choice', options, initial: 'move-silently' },
      INPUTS.opponent,
      { field: 'against.skill', label: 'Their skill', kind: 'choice', options, initial: 'listen' },
      INPUTS.bonus,
    ],
  };
}

export function offersOf(table: Situation, ninja: Ninja): Offer[] {
  const tools = [...toolsOf(table).values()];
  const held = tools.filter((tool) => carried(ninja, tool) > 0);
  const thrown = held.filter((tool) => isThrown(table, tool)).map((tool) => useOffer(table, ninja, tool));
  const given = held.filter(
    (tool) => !isThrown(table, tool) && !(tool.cover !== undefined && !tool.manual && isIdle(table, tool.technique)),
  );
  const jutsu = usesOf(table, castings, ninja).flatMap((casting) => jutsuOffers(table, casting));
  const casts = jutsu.filter(({ verb, noun = '' }) => verb === 'cast' && !ninja.sheet.jutsu[noun]?.negate);
  const handy = [...thrown.slice(0, 1), ...casts.slice(0, 1), ...thrown.slice(1)].slice(0, PRIMARY_ATTACKS);
  const primary = stunOf(ninja)
    ? []
    : [...handy.map(({ id }) => id), 'strike', 'hide', ...(table.combat ? [] : ['search'])];
  return [
    ...resistOffers(table, ninja),
    ...thrown,
    strikeOffer(ninja),
    ...jutsu,
    ...given.map((tool) => useOffer(table, ninja, tool)),
    ...stealthOffers(ninja),
    ...held.filter(({ cover }) => cover !== undefined).map((tool) => coverOffer(ninja, tool)),
    ...held.filter(({ trap }) => trap).map((tool) => trapOffer(table, ninja, tool)),
    ...setTraps(table)
      .filter(({ setter }) => setter === ninja)
      .map(springOffer),
    ...(table.scene?.map || ninja.at ? [moveOffer(ninja.id, 'Fight')] : []),
    ...restOffers(table, ninja, MORE),
    ...SKILLS.map((skill) => checkOffer(table, ninja, skill)),
    loreOffer(table, ninja),
    contestOffer(ninja),
    ...waresOnSale(table).map(({ id }) => buyOffer(table, ninja, toolFor(table, id))),
  ].map((offer) => (primary.includes(offer.id) ? { ...offer, primary: true } : offer));
}

export function lackingOffers(table: Situation, ninja: Ninja): Offer[] {
  const spent = [...toolsOf(table).values()].filter((tool) => carried(ninja, tool) === 0);
  return spent.flatMap((tool) => {
    const blocked = { code: 'rule', rule: 'TS-5', message: `${ninja.name} has no ${tool.name} left.` } as const;
    return [
      useOffer(table, ninja, tool),
      ...(tool.cover === undefined ? [] : [coverOffer(ninja, tool)]),
      ...(tool.trap ? [trapOffer(table, ninja, tool)] : []),
    ].map((offer) => ({ ...offer, blocked }));
  });
}
