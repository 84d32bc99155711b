import {
  canTouch,
  cellOf,
  counted,
  HIDDEN,
  INPUTS,
  SNEAKING_INPUTS,
  signed,
  sumOf,
  titleOf,
  waterOf,
} from '../../../engine/kit.ts';
import type { Situation, Warrior } from '../game.ts';
import { testBonuses } from '../rules/afflictions.ts';
import { bonus, yardsPerTurn } from '../rules/attributes.ts';
import { UNDERWATER } from '../rules/conditions.ts';
import { hasKey, pickingTools } from '../rules/locks.ts';
import { stealthModifiers } from '../rules/stealth.ts';
import { BREATH, breathLeft, furthestSwim, isByWater } from '../rules/water.ts';
import type { Draft } from './draft.ts';

export function stealth(table: Situation, warrior: Warrior): Draft[] {
  const hint = `d6${signed(sumOf(stealthModifiers(table, warrior)))}`;
  const under = warrior.has(UNDERWATER);
  const test = { hint, inputs: SNEAKING_INPUTS, callable: true };
  return [
    under
      ? { ...test, id: 'surface', label: 'Surface', icon: 'hide', primary: true }
      : { ...test, id: 'sneak', label: 'Sneak', icon: 'hide', primary: !warrior.has(HIDDEN) },
    {
      id: 'awareness-test',
      label: 'Awareness Test',
      icon: 'eye',
      hint: `d6${signed(sumOf([bonus(warrior, 'awareness'), ...testBonuses(table, warrior, 'awareness')]))}`,
      verb: 'look',
      callable: true,
    },
  ];
}

export function water(table: Situation, warrior: Warrior): Draft[] {
  const under = warrior.has(UNDERWATER);
  const at = cellOf(table, warrior);
  const [sure, most] = [yardsPerTurn(table, warrior), furthestSwim(table, warrior)];
  const breath = Math.max(1, breathLeft(warrior));
  return [
    {
      id: 'swim',
      label: under ? 'Swim on' : 'Dive',
      icon: 'water',
      hint: `${most > sure ? `${sure}–${most}` : sure} yd · ${BREATH} s of breath`,
      inputs: at ? [INPUTS.to] : [],
      primary:
        under ||
        (at !== undefined && waterOf(table.records, table.sceneId).length > 0 && isByWater(table, warrior, at)),
    },
    {
      id: 'lurk',
      label: 'Lurk',
      icon: 'hourglass',
      hint: 'Keep still under water',
      inputs: [
        { field: 'seconds', label: 'Seconds', kind: 'number', min: 1, max: breath, initial: Math.min(BREATH, breath) },
      ],
      primary: under,
    },
  ];
}

/** On a map, the quietest way through the lock at hand is offered with the ordinary turn. */
export function locks(table: Situation, warrior: Warrior): Draft[] {
  const { sheet } = warrior;
  const shut = table.objects().filter(([, { open }]) => !open);
  const tools = pickingTools(table, warrior);
  const spare = sheet.lockPicks > 0 ? undefined : tools.find(([, { pocket }]) => pocket !== 'weapons')?.[0];
  const atHand = cellOf(table, warrior) && shut.find(([, thing]) => canTouch(table, warrior, thing))?.[0];
  return shut.flatMap(([object, { name, data }]): Draft[] => {
    const quietest = hasKey(warrior, data) ? 'unlock' : sheet.lockPicks > 0 || spare ? 'pick-lock' : 'break-open';
    const on = (type: string): Pick<Draft, 'id' | 'object' | 'noun' | 'command' | 'primary'> => ({
      id: `${type}:${object}`,
      object,
      noun: name,
      command: { type, object },
      primary: object === atHand && type === quietest,
    });
    const picks = `${titleOf(data.lock)} lock · ${counted(sheet.lockPicks, 'pick')}`;
    return [
      { ...on('unlock'), label: `Unlock ${name}`, icon: 'key', hint: 'With its key', verb: 'unlock' },
      ...(spare
        ? []
        : [{ ...on('pick-lock'), label: `Pick ${name}`, icon: 'lock', hint: picks, verb: 'pick' } as const]),
      ...tools.map(
        ([tool, thing]): Draft => ({
          id: `pick-lock:${object}:${tool}`,
          object,
          label: `Pick ${name} with ${thing.name}`,
          icon: 'lock',
          hint: `${titleOf(data.lock)} lock · breaks if it fails`,
          verb: 'pick',
          noun: tool === spare ? name : `${name} with ${thing.name}`,
          command: { type: 'pick-lock', object, tool },
          primary: tool === spare && on('pick-lock').primary,
        }),
      ),
      {
        ...on('break-open'),
        label: `Force ${name}`,
        icon: 'fist',
        hint: 'Loud',
        verb: 'force',
        inputs: [INPUTS.watchers],
      },
    ];
  });
}
