import { field } from '../../base/fields.ts';
import { climbTo, dropTo } from '../../rules/moving/heights.ts';
import { action } from '../../ruleset/ruleset.ts';

const fields = { actor: field.character, to: field.cell };

export const climbingCommands = [
  action({
    type: 'climb',
    summary: "Climbs up, down or over a low wall to the next place, by the game's own check.",
    by: 'actor',
    fields,
    run: (play, { actor, to }) => climbTo(play, play.acting(actor), to),
  }),
  action({
    type: 'drop-down',
    summary: 'Drops off an edge to the next place, with no roll. It is a fall.',
    by: 'actor',
    fields,
    run: (play, { actor, to }) => dropTo(play, play.acting(actor), to),
  }),
];
