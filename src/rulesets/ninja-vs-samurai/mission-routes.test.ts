// Careful play gets through The Deep Measure with no guard so much as rolling to notice.
import { describe, expect, it } from 'vitest';
import { missionNamed } from '../../content/mission/shipped.ts';
import { soloTable } from '../../simulate/testing/party/play-mission.ts';
import { rulesetFor } from '../index.ts';

const game = rulesetFor('ninja-vs-samurai');
const mission = missionNamed(game, 'the-deep-measure');

/** One hero with no GM. Every die shows 1, but for those that are `loaded`. */
function night(actor: string) {
  const loaded: number[] = [];
  const { table, seat } = soloTable(game, mission, () => loaded.shift() ?? 1);
  const send = (command) => {
    const answer = table.send(command, seat);
    if (!answer.ok) throw new Error(`${JSON.stringify(command)}: ${answer.error.message}`);
  };
  const act = (type: string, fields = {}) => send({ type, actor, ...fields });
  const where = (id: string) => table.table.situation().character(id).token;
  const repeat = (step: () => void, isDone: () => boolean) => {
    for (let tries = 0; tries < 12 && !isDone(); tries++) step();
    expect(isDone()).toBe(true);
  };
  /** A walk stops short at whatever is new. */
  const walk = (...stops: number[][]) => {
    const { scene } = where(actor);
    for (const to of stops)
      repeat(
        () => act('move', { to }),
        () => where(actor).scene !== scene || `${where(actor).at}` === `${to}`,
      );
  };
  send({ type: 'pick', target: actor });
  return {
    loaded,
    act,
    walk,
    door: (door: string, state = 'open') => act('door', { door, state }),
    say(...choices: string[]) {
      for (const choice of choices) act('choose', { choice });
    },
    leaveTalk: () => send({ type: 'close-talk' }),
    waitFor: (guard: string, at: number[], facing: string) =>
      repeat(
        () => act('wait'),
        () => `${where(guard).at} ${where(guard).facing}` === `${at} ${facing}`,
      ),
    sheet: () => table.table.situation().character(actor).sheet,
    view: () => table.view(),
    expectUnseenIn(scene: string) {
      expect(where(actor).scene).toBe(scene);
      const lines = table.log().flatMap(({ lines }) => lines.map(({ text }) => text));
      expect(lines.filter((line) => /(?<!Omitsu), Awareness Test|is alerted|Combat begins/.test(line))).toEqual([]);
    },
  };
}

function overTheBridge() {
  const omitsu = night('omitsu');
  omitsu.walk([20, 16], [20, 9]);
  omitsu.say('My diploma. Count it.', 'Ear wax. Have some.');
  omitsu.leaveTalk();
  omitsu.walk([20, 3], [16, 1]);
  return omitsu;
}

describe('the three ways in', () => {
  it('by the water gate takes no luck', () => {
    const tokuji = night('tokuji');
    tokuji.act('sneak');
    tokuji.walk([4, 14]);
    tokuji.act('swim', { to: [4, 5] });
    tokuji.act('surface');
    tokuji.walk([7, 3]);
    tokuji.act('deed', { deed: "Lift the sentry's key" });
    tokuji.act('unlock', { object: 'water-gate-lock' });
    tokuji.walk([10, 1]);
    tokuji.waitFor('stair-sentry', [15, 3], 'east');
    tokuji.door('boat-store-door');
    tokuji.walk([15, 1]);
    tokuji.expectUnseenIn('storehouse');
  });

  it('by the bridge takes no luck, but money and picks', () => {
    const omitsu = overTheBridge();
    omitsu.expectUnseenIn('storehouse');
    expect(omitsu.sheet()).toMatchObject({ hansatsu: 60, lockPicks: 0 });
  });

  it('by the roofs takes timing, and a climb at the first or second try', () => {
    const suzu = night('suzu');
    suzu.walk([24, 16], [24, 11]);
    suzu.waitFor('roof-archer', [23, 3], 'north');
    suzu.walk([24, 7]);
    suzu.act('climb', { to: [24, 6] });
    suzu.loaded.push(2, 1);
    suzu.act('climb', { to: [24, 6] });
    suzu.walk([23, 2], [22, 0]);
    suzu.waitFor('stair-sentry', [15, 3], 'west');
    suzu.walk([17, 0]);
    suzu.expectUnseenIn('storehouse');
  });

  it('but not by swimming in through the light', () => {
    const nagi = night('nagi');
    nagi.act('move', { to: [6, 9] });
    expect(nagi.view().notes).toMatchObject({ alarm: { count: 1 }, 'no-alarm': { outcome: 'failed' } });
  });
});

it('the measure, the captain and the boy take no luck either', () => {
  const omitsu = overTheBridge();
  omitsu.walk([19, 15], [19, 14]);
  omitsu.act('talk', { target: 'oyone' });
  omitsu.say('Jinbei sent us to fetch it.', "We'll bring the boy home.");
  omitsu.walk([13, 11]);
  omitsu.waitFor('yard-sentry', [10, 6], 'west');
  omitsu.walk([12, 6]);
  omitsu.door('counting-room-door');
  omitsu.walk([12, 4]);
  omitsu.door('counting-room-door', 'closed');
  omitsu.act('talk', { target: 'mohei' });
  omitsu.say('There is none. Jinbei keeps the extra tenth.');
  omitsu.leaveTalk();
  omitsu.walk([9, 2]);
  omitsu.door('loose-panel');
  omitsu.walk([5, 2]);
  omitsu.act('unlock', { object: 'sealed-chest' });

  omitsu.walk([8, 1]);
  omitsu.act('take-exit');
  omitsu.walk([8, 6], [8, 10], [3, 14]);
  omitsu.act('take-exit');
  omitsu.walk([5, 14]);
  omitsu.door('rice-store-door');
  omitsu.walk([17, 15], [17, 13]);
  omitsu.waitFor('yard-sentry', [16, 6], 'west');
  omitsu.walk([24, 11]);

  omitsu.say('Read your own tally book.', "Jinbei is holding the cooper's grandson.", 'Go down to the ferry.');
  omitsu.walk([4, 8]);
  omitsu.act('swim', { to: [5, 3] });
  omitsu.act('deed', { deed: 'Pull off the loose plank' });
  omitsu.expectUnseenIn('ferry');
  const done = { outcome: 'done' };
  expect(omitsu.view().notes).toMatchObject({ measure: done, 'no-alarm': done, boy: done });
});
