import {
  type Category,
  counted,
  describeTechnique,
  formOf,
  labelled,
  lookup,
  signed,
  titled,
  titleOf,
} from '../../engine/kit.ts';
import { readTool, toolSchema, writtenTool } from './rules/tool.ts';
import { jutsuSchema, readJutsu, TERMS } from './sheet.ts';
import { STANDARD_TOOLS } from './standard-tools.ts';

/** Labelled here, because the standard tools that it offers are themselves written in `toolSchema`. */
const carrier = labelled(writtenTool.shape.carrier, 'May be carried by', {
  options: titled(Object.keys(STANDARD_TOOLS)),
  category: 'tools',
});

function describeTool(entry: unknown): string[] {
  const tool = toolSchema.parse(entry);
  const { base, use, radius, volley, trap, cover, hangs, scatters } = tool;
  const technique = readTool(tool, 0);
  const byTagRadius = use === 'area' && radius === undefined;
  return [
    'Takes an action, and is used up.',
    ...(byTagRadius ? ['Catches everyone in the Tag Radius.'] : []),
    ...(base ? [base === 'level' ? "Deals a kunai's die of damage." : "Deals its user's body damage."] : []),
    ...describeTechnique(byTagRadius ? { ...technique, area: undefined } : technique, TERMS),
    ...(volley > 1 ? [`Up to ${volley} go in one throw.`] : []),
    ...(hangs ? ['On a map it hangs as a cloud, which blocks sight.'] : []),
    ...(trap ? [`Can be set as a trap${scatters ? ', which covers its radius' : ''}.`] : []),
    ...(cover === undefined ? [] : [`Gives a further Hide, at ${signed(cover)}.`]),
  ];
}

function describeJutsu(entry: unknown): string[] {
  const jutsu = jutsuSchema.parse(entry);
  const { negate, damage, stat, mostTargets, medical, hideRounds, element } = jutsu;
  return [
    ...(negate ? [] : ['Takes an action.']),
    ...describeTechnique(readJutsu(jutsu), TERMS),
    ...(damage === undefined ? [] : [`Attacks by ${titleOf(stat)}, against Dodge or Block.`]),
    ...(mostTargets ? [`Has at most ${counted(mostTargets, 'target')}.`] : []),
    ...(hideRounds ? [`Gives a further Hide, for ${counted(hideRounds, 'round')}.`] : []),
    ...(element ? [`Its element is ${element}, so an elemental seal stops it.`] : []),
    ...(medical ? ['Needs a Heal skill of 1 or more.'] : []),
  ];
}

export const compendium: Record<string, Category> = {
  tools: {
    label: 'Custom tools',
    noun: 'tool',
    schema: toolSchema,
    fields: formOf(writtenTool.extend({ carrier })),
    sheetField: 'tools',
    builtIn: Object.keys(STANDARD_TOOLS),
    builtInEntry: (id) => lookup(STANDARD_TOOLS, id)?.[1],
    describe: describeTool,
  },
  jutsu: {
    label: 'Jutsu',
    noun: 'jutsu',
    schema: jutsuSchema,
    fields: formOf(jutsuSchema),
    sheetField: 'jutsu',
    describe: describeJutsu,
    patterns: {
      clone: { cp: 4 },
      substitution: { cp: 3 },
      summons: { cp: 6, summon: { sheet: { stats: { str: 3 }, bodyDamage: '2d6' } } },
      wall: { cp: 4 },
      illusion: { cp: 4, mostTargets: 1 },
      blast: { cp: 4, mostTargets: 1 },
    },
  },
};
