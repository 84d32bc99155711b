// The pool's threads load the built program, so this needs `npm run build` first.
import { seededFaces } from '../src/dice/internal.ts';
import type { Fields } from '../src/engine/base/json.ts';
import { actionFor } from '../src/engine/pipeline/dispatch.ts';
import { MemoryTable } from '../src/engine/pipeline/memory-table.ts';
import { startCombat } from '../src/engine/turns/turns.ts';
import { rulesetFor } from '../src/rulesets/index.ts';
import { stage } from '../src/simulate/arena.ts';
import { setupSchema } from '../src/simulate/setup.ts';
import { SimulatedFight } from '../src/simulate/simulated-fight.ts';
import { wharf } from './beside.ts';
import { type Comparison, median, race, report } from './measure.ts';

const { Simulator }: typeof import('../src/simulate/simulator.ts') = await import(
  new URL('../dist/simulate/simulator.js', import.meta.url).href
);

const FIGHTS = 10_000;
const TIMINGS = 5;
const ROUNDS_A_FIGHT = 5;
const weapons = { sword: { damage: '1d8+2' } };
const armed = { type: 'attack', weapon: 'sword' };
const GAMES: Record<string, { sheet: Fields; attack: { type: string } }> = {
  'naruto-wars': { sheet: { hp: 14, abilities: { con: 20 }, baseAttack: 3, actionPoints: 2, weapons }, attack: armed },
  'eighteen-rules': { sheet: { hp: 14, ac: 12, weapons, holding: ['sword'] }, attack: armed },
  'ninja-vs-samurai': { sheet: { hp: 60, attributes: { strength: 3, defense: 2 }, weapons }, attack: armed },
  'tools-and-skills': { sheet: { hp: 12, stats: { dex: 2, str: 1 } }, attack: { type: 'strike' } },
};
const IDS = ['a1', 'b1', 'a2', 'b2', 'a3', 'b3'];

function threeAgainstThree(game: string, sheet: Fields): MemoryTable {
  const table = new MemoryTable(rulesetFor(game), { dice: seededFaces(1), neverWait: true });
  for (const character of IDS) {
    table.setUp({ type: 'add-character', character, sheet: { ...sheet, side: character[0] } });
  }
  return table;
}

/** A round of attacks and ends of turns, among fighters who never fall. */
function commandRace(game: string, sheet: Fields, { type, ...attack }: { type: string }): Comparison {
  const live = threeAgainstThree(game, { ...sheet, hp: 1e9 });
  const { ruleset, records } = live.table;
  const fight = new SimulatedFight(ruleset, stage(ruleset, records.stored(), setupSchema.parse({})));
  live.send({ type: 'start-combat', order: IDS });
  const round = IDS.flatMap((actor, index) => [
    { action: actionFor(ruleset, type), fields: { ...attack, actor, target: IDS[index ^ 1] } },
    { action: actionFor(ruleset, 'end-turn'), fields: {} },
  ]);
  let played = 0;
  const { ours, peer } = race(
    () => {
      if (played++ % ROUNDS_A_FIGHT === 0) {
        fight.reset();
        startCombat(fight, fight.fighters, true);
      }
      for (const { action, fields } of round)
        if (!fight.send({ command: { type: action.type, ...fields }, why: '' }))
          throw new Error([...fight.refusals].join());
    },
    () => {
      for (const { action, fields } of round) {
        const answer = live.send({ type: action.type, ...fields });
        if (!answer.ok) throw new Error(answer.error.message);
      }
    },
  );
  return { work: ruleset.name, ours: ours * round.length, peer: peer * round.length, target: 5 };
}

const games = Object.entries(GAMES);
report(
  'Commands in the simulator',
  'A live table in memory',
  games.map(([game, { sheet, attack }]) => commandRace(game, sheet, attack)),
);

const rows: Comparison[] = [];
const starts: string[] = [];
for (const [game, { sheet }] of games) {
  const { table } = threeAgainstThree(game, sheet);
  const [one, two] = [new Simulator(1), new Simulator(2)];
  const seconds = async (simulator: typeof one, onProgress?: () => void): Promise<number> => {
    const began = performance.now();
    await simulator.run(table, { fights: FIGHTS, seed: 1, onProgress });
    return (performance.now() - began) / 1000;
  };
  const began = performance.now();
  let first: number | undefined;
  const cold = await seconds(two, () => {
    first ??= (performance.now() - began) / 1000;
  });
  starts.push(`| ${table.ruleset.name} | ${first?.toFixed(2)} | ${cold.toFixed(2)} |`);
  await seconds(one);
  const rounds = [];
  while (rounds.length < TIMINGS) rounds.push({ ours: await seconds(two), peer: await seconds(one) });
  const [ours, peer] = [median(rounds.map(({ ours }) => ours)), median(rounds.map(({ peer }) => peer))];
  rows.push({ work: table.ruleset.name, ours: FIGHTS / ours, peer: FIGHTS / peer, target: 1.6 });
  await Promise.all([one.close(), two.close()]);
}
report(`${FIGHTS} fights of three against three with no map, on two warm threads`, 'One thread', rows);
console.log(`\nFrom starting two threads, in seconds:\n\n| Game | First estimate | ${FIGHTS} fights |\n|---|--:|--:|`);
console.log(starts.join('\n'));
wharf();
