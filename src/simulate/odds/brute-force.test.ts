import { expect, test } from 'vitest';
import { totalOf } from '../../dice/internal.ts';
import { actionFor, admit, runAction } from '../../engine/pipeline/dispatch.ts';
import { Play } from '../../engine/ruleset/play.ts';
import { defaultAnswers } from '../../engine/ruleset/question.ts';
import { GM } from '../../engine/state/kinds.ts';
import { Records } from '../../engine/state/records.ts';
import { tableOf } from '../testing/fights.ts';
import { actionOdds } from './action-odds.ts';

/** A multiple of the number of ways that any of these cases' dice can fall. */
const WHOLE = 120n ** 12n;
const reduced = (a, b) => {
  const gcd = (x, y) => (y ? gcd(y, x % y) : x);
  return Number(a / gcd(a, b)) / Number(b / gcd(a, b));
};

/** Plays the command as a table does, once for every face of every die. It shares no code with the odds. */
function bruteForce({ table }, { type, ...fields }) {
  const before = table.situation();
  const action = actionFor(table.ruleset, type);
  const command = admit(before, GM, action, { actor: 'a', ...fields });
  const sums = new Map();
  const dice = [];
  do {
    let [drawn, weight] = [0, WHOLE];
    const draw = (sides) => {
      dice[drawn] ??= { sides, face: 1 };
      weight /= BigInt(sides);
      return dice[drawn++].face;
    };
    const diceAndAnswers = {
      ...defaultAnswers,
      roll: (_, roll, variables) => ({ total: totalOf(roll, draw, variables) }),
    };
    const play = new Play(table.ruleset, new Records(table.records), {
      scene: before.sceneId,
      diceAndAnswers,
      quiet: true,
    });
    const happened = [];
    play.befall = ({ id }, outcome) => happened.push([`${id} ${outcome}`, 1]);
    play.tell = (_, { show } = {}) => show?.hp && happened.push([`${show.character.id} damage`, -show.hp]);
    if (runAction(play, action, command).success) happened.push(['success', 1]);
    for (const one of play.everyone()) if (play.isBeaten(one)) happened.push([`${one.id} out`, 1]);
    for (const [key, times] of happened) sums.set(key, (sums.get(key) ?? 0n) + weight * BigInt(times));
    while (dice.length > 0 && ++dice.at(-1).face > dice.at(-1).sides) dice.pop();
  } while (dice.length > 0);
  return Object.fromEntries([...sums].map(([key, sum]) => [key, reduced(sum, WHOLE)]));
}

const foes = (...sheets) => Object.fromEntries(sheets.map((sheet, n) => [`g${n}`, { side: 'foes', ...sheet }]));
const three = ['g0', 'g1', 'g2'];
const alert = foes(...[0, 1, 3].map((awareness) => ({ attributes: { awareness } })));
const gust = { damage: '1d2', save: 'dex', area: { shape: 'line', size: 30 } };
const inLine = foes(
  { hp: 1, at: [1, 0] },
  { hp: 2, abilities: { dex: 3 }, at: [2, 0] },
  { hp: 1, abilities: { dex: -2 }, at: [3, 0] },
);

test.each([
  [
    'sneaking',
    'ninja-vs-samurai',
    { characters: { a: { attributes: { stealth: 2 } }, ...alert } },
    { type: 'sneak', watchers: three },
  ],
  [
    'the noise of a broken lock',
    'ninja-vs-samurai',
    { characters: { a: { attributes: { strength: 3 } }, ...alert }, objects: { chest: { lock: 'normal' } } },
    { type: 'break-open', object: 'chest', watchers: three },
  ],
  [
    'a long climb',
    'ninja-vs-samurai',
    { characters: { a: { attributes: { movement: 2 } } } },
    { type: 'climb', height: 3 },
  ],
  [
    'a grab at the stunned',
    'ninja-vs-samurai',
    { characters: { a: {}, ...foes({ attributes: { defense: 1 }, conditions: ['stunned'] }) } },
    { type: 'grab', target: 'g0' },
  ],
  [
    'a fire that catches two, of whom one is easier to hit',
    'ninja-vs-samurai',
    {
      characters: {
        a: { techniques: { flare: { damage: 1, conditions: ['ablaze'] } } },
        ...foes({ hp: 15, attributes: { defense: 1 }, conditions: ['restrained'] }, { armor: 4 }),
      },
    },
    { type: 'technique', technique: 'flare', targets: ['g0', 'g1'] },
  ],
  [
    'an area with a save',
    'eighteen-rules',
    { characters: { a: { techniques: { gust }, at: [0, 0] }, ...inLine }, houseRules: { dcBase: 8 } },
    { type: 'technique', technique: 'gust', aim: [1, 0], advantage: 3 },
  ],
  [
    'a push of one target into another',
    'eighteen-rules',
    {
      characters: { a: { techniques: { gust: { ...gust, push: 5 } }, at: [0, 0] }, g0: inLine.g0, g1: inLine.g1 },
      houseRules: { dcBase: 8 },
    },
    { type: 'technique', technique: 'gust', aim: [1, 0], advantage: 3 },
  ],
  [
    'a blast that may do massive damage',
    'naruto-wars',
    {
      characters: {
        a: { jutsu: { blast: { area: 'cone', size: 15, save: 'ref', half: true, dc: 4, damage: '1d2+2' } } },
        ...foes({ hp: 9, abilities: { con: 3 } }, { hp: 1, saves: { ref: -9 } }, { hp: 2, saves: { ref: -3 } }),
      },
    },
    { type: 'jutsu', jutsu: 'blast', targets: three },
  ],
  [
    'a disguise',
    'tools-and-skills',
    { characters: { a: {}, ...foes({}, { skills: { spot: 4 } }) } },
    { type: 'disguise', watchers: ['g0', 'g1'] },
  ],
])('%s has the odds that brute force finds', async (_, game, setting, command) => {
  const table = tableOf(game, setting);
  const { success, targets, samples } = await actionOdds(table.table, GM, { actor: 'a', ...command });
  const found = targets.flatMap(({ id, outcomes, ...sums }) =>
    Object.entries({ ...outcomes, ...sums }).map(([what, chance]) => [`${id} ${what}`, chance]),
  );
  expect(samples).toBeUndefined();
  expect(Object.fromEntries([['success', success], ...found].filter(([, chance]) => chance))).toEqual(
    bruteForce(table, command),
  );
});
