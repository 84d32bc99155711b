// Random play may miss a command. Here each is sent in turn, under the same checks, at two tables with different secrets.
import { describe, expect, it } from 'vitest';
import { commandsOf } from '../../../engine/pipeline/table.ts';
import { GM, KINDS } from '../../../engine/state/kinds.ts';
import { Chance } from '../../../engine/testing/chance.ts';
import { rulesets } from '../../index.ts';
import { LAST_EPISODE, WITH_NO_GM } from '../../testing/episodes.ts';
import { BEYOND_UNDO, requireReversible, stateOf } from '../../testing/invariants.ts';
import { episodesOf } from '../../testing/random-table.ts';
import { dismissGm } from '../../testing/setting.ts';
import { Twins, WATCHED } from '../../testing/twins.ts';

const NIGHT = { mapped: true, fog: true, light: 'night', houseRules: [] };

/** Commands and kinds of record that a game never has. */
function exceptionsOf({ id, objects, trap }) {
  return [
    // It is only ever in a seat's own copy of the table.
    'glow',
    ...(objects ? [] : ['put-object', 'remove-object', 'object']),
    ...(trap ? [] : ['put-trap', 'remove-trap', 'trap']),
    // No other game keeps anything for the whole table.
    ...(id === 'ninja-vs-samurai' ? [] : ['shared']),
  ];
}

/** Every question takes its default, from whoever is asked. */
function answerAll(twins) {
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

function requireOffered(game, { seat, command: { type, actor } }) {
  if (!game.host.table.ruleset.actions.some((own) => own.type === type)) return;
  const offered = game.offersOf(seat, actor).map(({ command }) => command.type);
  expect(offered, 'the offers').toContain(type);
}

function play(twins, steps) {
  for (const [index, step] of steps.entries()) {
    if (twins.games[0].moveFor(step).command.type !== 'cancel') answerAll(twins);
    twins.atBoth((game) => requireOffered(game, game.moveFor(step)));
    expect(twins.send(index + 1, (game) => game.moveFor(step))).toMatchObject({ ok: true });
  }
  answerAll(twins);
}

function browse(twins) {
  twins.atBoth((game) => {
    for (const seat of WATCHED) game.browse(seat, 'aki');
    game.offersOf('seat-a', 'aki');
  });
}

function withGm(ruleset) {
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

function withNoGm(ruleset) {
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

describe.each(rulesets)('$name', (ruleset) => {
  it('takes every command and writes every kind of record, with no crash or leak', () => {
    const games = [withGm(ruleset), withNoGm(ruleset)];
    const met = new Set(games.flatMap(({ done, written }) => [...done, ...[...written].map((kind) => `kind ${kind}`)]));
    const missed = [
      ...commandsOf(ruleset).flatMap(({ type }) => (met.has(type) ? [] : type)),
      ...Object.keys(KINDS).filter((kind) => !met.has(`kind ${kind}`)),
    ];
    expect(missed.sort(), 'what no episode in rulesets/testing reaches').toEqual(exceptionsOf(ruleset).sort());
  });
});

it('lets a game replace a shared command only with one that does the same job', () => {
  const shared = new Set(commandsOf({ actions: [] }).map(({ type }) => type));
  const replaced = rulesets.flatMap(({ actions }) =>
    actions.map(({ type }) => type).filter((type) => shared.has(type)),
  );
  expect([...new Set(replaced)].sort()).toEqual(['buy', 'climb', 'search']);
});
