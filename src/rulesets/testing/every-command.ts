// Random play may miss a command. Here each is sent in turn, under the same checks, at two tables with different secrets.
import { expect } from 'vitest';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { GM } from '../../engine/state/kinds.ts';
import { Chance } from '../../engine/testing/chance.ts';
import { LAST_EPISODE, type Step, WITH_NO_GM } from './episodes.ts';
import { BEYOND_UNDO, requireReversible, stateOf } from './invariants.ts';
import { episodesOf, type Move, type RandomTable } from './random-table.ts';
import { dismissGm } from './setting.ts';
import { Twins, WATCHED } from './twins.ts';

const NIGHT = { mapped: true, fog: true, light: 'night', houseRules: [] };

/** Every question takes its default, from whoever is asked. */
function answerAll(twins: Twins): void {
  const waiting = ({ seats }) =>
    Object.entries(seats).flatMap(([seat, { view }]) =>
      Object.values(view.pending).flatMap(({ id, mine, question }) => {
        const actor = mine && question.style === 'poll' ? question.subjects[0] : undefined;
        return mine ? { seat, command: { type: 'answer', pending: id, actor } } : [];
      }),
    );
  while (waiting(twins.games[0]).length > 0)
    expect(twins.send(1, (game) => waiting(game)[0])).toMatchObject({ ok: true });
}

function requireOffered(game: RandomTable, { seat, command: { type, actor } }: Move): void {
  if (!game.host.table.ruleset.actions.some((own) => own.type === type)) return;
  const offered = game.offersOf(seat, actor).map(({ command }) => command.type);
  expect(offered, 'the offers').toContain(type);
}

function play(twins: Twins, steps: readonly Step[]): void {
  for (const [index, step] of steps.entries()) {
    if (twins.games[0].moveFor(step).command.type !== 'cancel') answerAll(twins);
    twins.atBoth((game) => requireOffered(game, game.moveFor(step)));
    expect(twins.send(index + 1, (game) => game.moveFor(step))).toMatchObject({ ok: true });
  }
  answerAll(twins);
}

function browse(twins: Twins): void {
  twins.atBoth((game) => {
    for (const seat of WATCHED) game.browse(seat, 'aki');
    game.offersOf('seat-a', 'aki');
  });
}

function withGm(ruleset: Ruleset): RandomTable {
  const twins = new Twins(ruleset, NIGHT, new Chance(1));
  const [game] = twins.games;
  const start = stateOf(game.host.table, BEYOND_UNDO);
  game.withStory(() => {
    // Each secret thing is done at least once at one table, between the episodes.
    for (const [index, steps] of episodesOf(ruleset).entries()) {
      twins.plot((secrets, all) => [secrets === twins.secrets[0] ? all[index % all.length] : secrets.pick(all)]);
      play(twins, steps);
    }
    browse(twins);
    play(twins, LAST_EPISODE);
    browse(twins);
    requireReversible(game.host, start);
  });
  return game;
}

function withNoGm(ruleset: Ruleset): RandomTable {
  const twins = new Twins(ruleset, NIGHT, new Chance(2));
  const quiet = ['rival', 'guard', 'champion', 'lurker'].map((target) => ({
    type: 'set',
    target,
    sheet: { bystander: true },
  }));
  play(twins, [...quiet, { type: 'add-scene', scene: 'road', name: 'Road' }]);
  twins.plot((secrets, all) => secrets.some(all));
  const [game] = twins.games;
  twins.atBoth(({ host, seats }) => {
    const untriggered = Object.keys(seats[GM].view.triggers).map((trigger) => ({ type: 'remove-trigger', trigger }));
    host.setUp([...untriggered, { type: 'remove-scene', scene: 'later' }]);
    dismissGm(host);
  });
  game.done.add('begin-solo');
  game.withStory(() => play(twins, WITH_NO_GM));
  browse(twins);
  return game;
}

/** Gives a table with a GM and one without, as they are afterwards. */
export function sendEveryCommand(ruleset: Ruleset): RandomTable[] {
  return [withGm(ruleset), withNoGm(ruleset)];
}
