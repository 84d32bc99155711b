// From a table to the moment before initiative is rolled.

import { isPlaced } from '../board/index.ts';
import { seededFaces, totalOf } from '../dice/internal.ts';
import { type Fields, lookup } from '../engine/base/json.ts';
import { invalid } from '../engine/base/refusal.ts';
import { addTwin, removeCharacter } from '../engine/compendium/store-character.ts';
import { boardOf } from '../engine/map/layout.ts';
import { actionFor, admit, runAction } from '../engine/pipeline/dispatch.ts';
import { EngineTable } from '../engine/pipeline/table.ts';
import type { Character } from '../engine/ruleset/character.ts';
import { Play } from '../engine/ruleset/play.ts';
import type { Policy } from '../engine/ruleset/policy.ts';
import { type DiceAndAnswers, defaultAnswers } from '../engine/ruleset/question.ts';
import type { Ruleset } from '../engine/ruleset/ruleset.ts';
import { GM, type Kind, type StoredRecord } from '../engine/state/kinds.ts';
import { Records } from '../engine/state/records.ts';
import { partyScene, type SceneId } from '../engine/state/whereabouts.ts';
import { PathCache } from '../engine/tactics/path-cache.ts';
import { arrive } from '../engine/turns/arrival.ts';
import { endCombat } from '../engine/turns/turns.ts';
import { LIMITS } from './limits.ts';
import type { Setup } from './setup.ts';

/** Plain data, so it can be sent to another thread. */
export interface Arena {
  ruleset: string;
  /** Where the fight is. */
  scene: SceneId;
  records: StoredRecord[];
  rounds: number;
  fighters: { id: string; name: string; side: string }[];
  notModelled: string[];
}

const NO_PART_IN_A_FIGHT: readonly Kind[] = ['note', 'pending', 'history', 'explored', 'fog', 'standing', 'following'];

export function policyOf({ policy, name }: Ruleset): Policy {
  return policy ?? invalid(`${name} has no policy for playing a fight, so its fights cannot be simulated.`);
}

/** What a fight in one scene can depend on. */
export function recordsFor(records: Records, scene: SceneId): StoredRecord[] {
  return [...records.stored()].filter((record) => {
    const { kind, value } = record;
    if (kind === 'wall' || kind === 'door' || kind === 'feature') return value.scene === scene;
    return !NO_PART_IN_A_FIGHT.includes(kind);
  });
}

function send(play: Play, type: string, fields: Fields): void {
  const action = actionFor(play.ruleset, type);
  runAction(play, action, admit(play, GM, action, fields));
}

function addCopies(play: Play, original: Character, count: number): void {
  const { id, name, token } = original;
  for (let number = 2; number <= count; number++) {
    const copy = addTwin(play, original, `${id}#${number}`, `${name} #${number}`, { size: token.size });
    if (token.at) arrive(play, [copy], token.scene, token.at);
  }
}

/** Those who were given a count, and yet can have no part in this fight. */
function uncounted(play: Play, { counts }: Setup): string[] {
  return Object.entries(counts).flatMap(([id, count]) => {
    const { name, token, profile } = play.character(id);
    if (count === 0 || (play.isHere(token) && !profile.summoned)) return [];
    return `${name} is ${profile.summoned ? 'a summons' : 'in another scene'}, and is left out whatever the count.`;
  });
}

function muster(play: Play, { counts, positions }: Setup): Character[] {
  const countOf = ({ id, profile }: Character): number =>
    profile.summoned ? 0 : (lookup(counts, id) ?? (profile.bystander ? 0 : 1));
  const called = play.present().filter((one) => countOf(one) > 0);
  const size = called.reduce((sum, one) => sum + countOf(one), 0);
  if (size > LIMITS.fighters) invalid(`A simulated fight holds at most ${LIMITS.fighters}, and this one has ${size}.`);
  if (new Set(called.map(({ side }) => side)).size < 2) {
    invalid('A fight needs two sides. Give the enemies another side, such as "side: foes".');
  }
  for (const one of play.everyone()) if (!called.includes(one)) removeCharacter(play, one.id);
  for (const one of called) {
    if (!positions) one.setPlace();
    // Whoever the GM is keeping back comes out for the fight.
    if (one.profile.gmOnly) play.records.update('profile', one.id, { gmOnly: false });
    addCopies(play, one, countOf(one));
  }
  return play.everyone();
}

/** Nobody picks a lock in a fight, so where that would keep the sides apart, it is taken as done. */
function unlockDoors(play: Play): string[] {
  const { records, sceneId } = play;
  const doors = sceneId === undefined ? [] : [...records.inScene('door', sceneId)];
  const shut = doors.filter(([, { state, secret }]) => state === 'locked' || (secret && state === 'closed'));
  const opened = new Records(records);
  for (const door of doors) if (!shut.includes(door)) opened.update('door', door[0], { state: 'open' });
  const board = boardOf(opened, sceneId);
  const fighters = play.everyone();
  const isWalledOff = ({ at, size, side }: Character): boolean =>
    at !== undefined &&
    !fighters.some((foe) => foe.side !== side && (!isPlaced(foe) || PathCache.on(board, size).direct(at, foe)));
  if (shut.length === 0 || !fighters.some(isWalledOff)) return [];
  for (const [id] of shut) records.update('door', id, { state: 'closed', secret: false });
  return ['No door is locked or secret, since such doors kept the sides apart.'];
}

/** The same remark about several characters is made once. */
function unmodelled(play: Play, fighters: Character[]): string[] {
  const whose = new Map<string, string[]>();
  for (const fighter of fighters) {
    for (const note of policyOf(play.ruleset).unmodelled(play, fighter)) {
      whose.set(note, [...(whose.get(note) ?? []), fighter.name]);
    }
  }
  return [...whose].map(([note, names]) => `${note} (${names.join(', ')})`);
}

/** Throws a `Refusal` if there is no fight to be had. */
export function stage(ruleset: Ruleset, stored: Iterable<StoredRecord>, setup: Setup): Arena {
  policyOf(ruleset);
  const { records } = new EngineTable(ruleset, stored);
  const faces = seededFaces(0);
  const diceAndAnswers: DiceAndAnswers = {
    ...defaultAnswers,
    roll: (_, dice, variables) => ({ total: totalOf(dice, faces, variables) }),
  };
  const play = new Play(ruleset, records, { scene: partyScene(records), diceAndAnswers, quiet: true });
  if (play.combat) endCombat(play);
  if (setup.scene !== undefined && setup.scene !== play.sceneId) send(play, 'enter-scene', { scene: setup.scene });
  for (const [name, value] of Object.entries(setup.houseRules)) send(play, 'house-rule', { name, value });
  const absent = uncounted(play, setup);
  const fighters = muster(play, setup);
  if (play.sceneId !== undefined && play.scene?.fog) records.update('scene', play.sceneId, { fog: false });
  const notModelled = [
    ...(new Set(fighters.map(({ side }) => side)).size > 2
      ? ['Every side fights every other. To leave somebody out, mark them a bystander or give them a count of 0.']
      : []),
    ...absent,
    ...unlockDoors(play),
    ...unmodelled(play, fighters),
  ];
  return {
    ruleset: ruleset.id,
    scene: play.sceneId,
    records: recordsFor(records, play.sceneId),
    rounds: setup.rounds,
    fighters: fighters.map(({ id, name, side }) => ({ id, name, side })),
    notModelled,
  };
}
