import { type Fields, INPUTS, type Input, type Offer, signed, sumOf, titled } from '../../../engine/kit.ts';
import { ABILITIES, ABILITY_NAMES, SAVE_NAMES, SAVE_TAGS, SAVES, SKILLS } from '../entries.ts';
import type { Ninja, Situation } from '../game.ts';
import { abilityCheckParts, levelCheckParts } from '../rules/check.ts';
import { recognisers, SOCIAL_SKILLS } from '../rules/reputation.ts';
import { saveParts } from '../rules/saves.ts';
import { type KnownSkill, skillParts } from '../rules/skills.ts';

const folded = { optional: true, advanced: true };
const dc: Input = { ...INPUTS.dc, label: 'Target number' };
const toward: Input = {
  field: 'toward',
  label: 'Toward (for fame to count)',
  kind: 'character',
  among: 'others',
  optional: true,
};
const tags: Input = { ...folded, field: 'tags', label: 'The effect', kind: 'choices', options: titled(SAVE_TAGS) };
const mental: Input = { ...tags, label: 'It works on', options: titled(['mind']) };
const take: Input = {
  ...folded,
  field: 'take',
  label: 'Instead of rolling',
  kind: 'choice',
  options: [10, 20].map((value) => ({ value, label: `Take ${value}` })),
};

function opposedOffer({ id }: Ninja, skills: KnownSkill[]): Offer {
  const options = skills.map((skill) => ({ value: skill.id, label: skill.name }));
  return {
    id: 'opposed',
    label: 'Opposed check',
    group: 'Checks',
    icon: 'eye',
    verb: 'oppose',
    command: { type: 'check', actor: id },
    inputs: [
      { field: 'skill', label: 'Skill', kind: 'choice', options, initial: 'hide' },
      INPUTS.opponent,
      {
        field: 'against.skill',
        label: 'Their skill',
        kind: 'choice',
        options: titled(Object.keys(SKILLS).sort()),
        initial: 'spot',
      },
      INPUTS.bonus,
    ],
  };
}

export function checkOffers(table: Situation, ninja: Ninja, skills: KnownSkill[], gm: boolean): Offer[] {
  const addressed = { ...toward, initial: gm ? recognisers(table, ninja)[0]?.id : undefined };
  const taking = table.combat ? [] : [take];
  const offer = (id: string, label: string, group: string, fields: Fields, inputs: Input[]): Offer => ({
    id,
    label,
    group,
    icon: fields.save ? 'shield' : 'dice',
    verb: fields.save ? 'save' : 'check',
    noun: label.toLowerCase(),
    command: { type: 'check', actor: ninja.id, ...fields },
    inputs: [dc, ...inputs, INPUTS.bonus],
    callable: true,
  });
  // Outside a fight the character's best skills take the place of attacks.
  const ranks = Object.entries(ninja.sheet.skills).sort(([, a], [, b]) => b - a);
  // Sneak is what hides, so the bare Hide check would only mislead there.
  const best = ranks.map(([id]) => id).filter((id) => id !== 'hide');
  const handy = table.combat ? [] : [...new Set([...best, 'spot', 'listen', 'diplomacy'])].slice(0, 3);
  return [
    ...skills.map((skill) => {
      const { id, name } = skill;
      const inputs = SOCIAL_SKILLS.includes(id) ? [addressed, ...taking, mental] : taking;
      const hint = signed(sumOf(skillParts(table, ninja, skill)));
      return { ...offer(`skill:${id}`, name, 'Skills', { skill: id }, inputs), hint, primary: handy.includes(id) };
    }),
    ...SAVES.map((save) => ({
      ...offer(`save:${save}`, SAVE_NAMES[save], 'Checks', { save }, [tags]),
      hint: signed(sumOf(saveParts(table, ninja, save))),
    })),
    opposedOffer(ninja, skills),
    ...ABILITIES.map((ability) => ({
      ...offer(`ability:${ability}`, ABILITY_NAMES[ability], 'Checks', { ability }, taking),
      hint: signed(sumOf(abilityCheckParts(table, ninja, ability))),
    })),
    { ...offer('level-check', 'Level', 'Checks', { level: true }, []), hint: signed(sumOf(levelCheckParts(ninja))) },
  ];
}
