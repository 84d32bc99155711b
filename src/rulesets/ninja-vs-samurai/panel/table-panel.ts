// What only the GM does and knows.
import { INPUTS, type Offer, type TablePanel } from '../../../engine/kit.ts';
import type { Situation } from '../game.ts';
import { paceOf, partyOf } from '../rules/travel.ts';

/** NS-5: one more move toward where the group was last led. */
function goingOn(table: Situation): Offer[] {
  const { heading } = table.shared;
  if (!heading || table.combat || heading.scene !== table.sceneId) return [];
  const group = table.present().filter(({ id }) => heading.actors.includes(id));
  const actors = heading.actors.filter((id) => group.some((member) => member.id === id));
  if (actors.length === 0) return [];
  const hint = `${paceOf(table, group)} yd more`;
  const command = { type: 'travel', actors, to: heading.to };
  return [
    {
      id: 'go-on',
      label: 'Lead on',
      group: 'Movement',
      icon: 'run',
      hint,
      verb: 'onward',
      primary: true,
      command,
      inputs: [],
    },
  ];
}

export function tablePanel(table: Situation): TablePanel {
  const general = table.shared.movement === 'general';
  const next = general ? 'individual' : 'general';
  const party = partyOf(table);
  const onMap = table.scene?.map !== undefined || party.some(({ at }) => at);
  const now =
    general && !table.combat
      ? 'General Movement: move one of the party, and all go that way at the group’s pace.'
      : 'Individual Movement: everyone moves for themselves.';
  return {
    notes: [{ title: 'Movement', lines: [now] }],
    offers: [
      ...goingOn(table),
      {
        id: 'switch-movement',
        label: general ? 'Switch to Individual Movement' : 'Switch to General Movement',
        group: 'Movement',
        icon: 'move',
        verb: next,
        primary: true,
        command: { type: 'switch-movement', movement: next },
        inputs: [],
      },
      {
        id: 'travel',
        label: 'Lead the group',
        group: 'Movement',
        icon: 'run',
        hint: `At the pace of its ${table.houseRules.groupPace}`,
        verb: 'travel',
        primary: general,
        command: { type: 'travel' },
        inputs: [
          { field: 'actors', label: 'Group', kind: 'characters', among: 'anyone', initial: party.map(({ id }) => id) },
          ...(onMap ? [INPUTS.to] : []),
        ],
      },
    ],
  };
}
