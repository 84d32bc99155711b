// A party that plays a whole mission by itself, at a table with no GM and no server.
import type { Cell } from '../../../board/index.ts';
import type { Mission } from '../../../content/mission/mission.ts';
import { openingOf } from '../../../content/mission/shipped.ts';
import { type FaceSource, seededFaces } from '../../../dice/internal.ts';
import { nextAutomatic } from '../../../engine/autoplay/next-move.ts';
import { partyOf, soloOf } from '../../../engine/autoplay/party.ts';
import { invalid } from '../../../engine/base/refusal.ts';
import { MemoryTable } from '../../../engine/pipeline/memory-table.ts';
import type { Character } from '../../../engine/ruleset/character.ts';
import type { Ruleset } from '../../../engine/ruleset/ruleset.ts';
import { Situation } from '../../../engine/ruleset/situation.ts';
import { GM, PARTY } from '../../../engine/state/kinds.ts';
import type { Feats } from '../../../engine/state/schemas/solo.ts';
import { sceneOfCharacter } from '../../../engine/state/split-party.ts';
import type { SceneId } from '../../../engine/state/whereabouts.ts';
import { storyOf } from '../../../engine/story/cues.ts';
import { type Idea, Leader, type Tries } from './leader.ts';
import { type NextStep, nextSteps } from './next-steps.ts';

/** A party is stuck after this many commands, or this many of its own outside a fight with no trigger fired. */
const MOST_COMMANDS = 5_000;
const MOST_IDLE = 300;
/** After so many of those it turns to the next hint. */
const TURNS_AFTER = 75;

export interface PartyOptions {
  seed: number | string;
  /** Who leads while they can. Default: one of the ready characters, by the seed. */
  hero?: string;
  /** False walks straight in, with no thought for guards. */
  careful?: boolean;
}

export interface Played {
  outcome: 'won' | 'lost' | 'stuck';
  /** The ending's words, or why the party is stuck. */
  why: string;
  /** Where its leader was at the end. */
  scene: string | undefined;
  at: Cell | undefined;
  commands: number;
  feats: Feats;
  /** For its log and its views. */
  table: MemoryTable;
}

/** A table with no GM, set with a mission. Its one seat has not picked a character yet. */
export function soloTable(ruleset: Ruleset, mission: Mission, dice: FaceSource): { table: MemoryTable; seat: string } {
  const table = new MemoryTable(ruleset, { dice });
  const setUp = (command: unknown): void => {
    const answer = table.setUp(command);
    if (!answer.ok) invalid(answer.error.message);
  };
  for (const command of openingOf(ruleset, mission)) setUp(command);
  const seat = table.sit('Player');
  setUp({ type: 'begin-solo', opener: seat });
  return { table, seat };
}

class Party {
  private readonly table: MemoryTable;
  private readonly seat: string;
  private readonly hero: string;
  private readonly isCareful: boolean;
  private readonly tries: Tries = new Map();
  /** All who have been in a fight with it. */
  private readonly fought = new Set<string>();
  private progress = '';
  private idle = 0;
  /** Where it was last bound, since the way there may lead through a scene that has no hint. */
  private bound: { scene: SceneId; steps: NextStep[] } | undefined;

  constructor(table: MemoryTable, seat: string, hero: string, isCareful: boolean) {
    this.table = table;
    this.seat = seat;
    this.hero = hero;
    this.isCareful = isCareful;
  }

  /** The leader, and their scene. */
  get lead(): { here: Situation; me: Character } {
    const all = this.table.table.situation();
    const standing = partyOf(all).filter((one) => !all.isBeaten(one));
    const id = (standing.find((one) => one.id === this.hero) ?? standing[0])?.id ?? this.hero;
    const here = new Situation(all.ruleset, all.records, sceneOfCharacter(all.records, id));
    return { here, me: here.character(id) };
  }

  private *ideas(here: Situation, me: Character): Generator<Idea> {
    for (const pending of here.records.all('pending').keys()) yield { command: { type: 'answer', pending } };
    if (here.combat) return;
    const recovery = this.table.table.ruleset.policy?.recover?.(here, me);
    if (recovery) yield { command: recovery.command };
    const leader = new Leader(here, me, this.tries, this.isCareful);
    const steps = nextSteps(here, me);
    const placed = steps.filter(({ place, command }) => place && !command);
    if (placed.length > 0) this.bound = { scene: here.sceneId, steps: placed };
    const first = Math.floor(this.idle / TURNS_AFTER) % Math.max(1, steps.length);
    for (const step of [...steps.slice(first), ...steps.slice(0, first)]) yield* leader.errand(step);
    const { scene, steps: earlier = [] } = this.bound ?? {};
    if (scene !== here.sceneId) for (const step of earlier) yield* leader.errand({ scene, ...step });
    if (steps.length === 0) yield* leader.errand({ aim: 'beat', characters: this.unbeaten(here) });
    if (!steps.some(({ aim }) => aim === 'wait')) yield* leader.explore();
    yield leader.wait();
    // A leader who is stunned cannot even wait.
    for (const { id } of partyOf(here)) yield { command: { type: 'wait', actor: id } };
  }

  /** The foes here who lost sight of it. With no hint to follow, the story is likely waiting for their fall. */
  private unbeaten(here: Situation): string[] {
    const isFoe = ({ id, side, profile }: Character): boolean =>
      this.fought.has(id) && side !== PARTY && !profile.bystander;
    return here.present().flatMap((one) => (isFoe(one) && !here.isBeaten(one) ? one.id : []));
  }

  private count(name: string): void {
    this.tries.set(name, (this.tries.get(name) ?? 0) + 1);
  }

  /** Sends one command. Gives why the party is stuck, if it is. */
  goOn(): string | undefined {
    const { table } = this;
    const { here, me } = this.lead;
    for (const id of here.records.all('combatant').keys()) this.fought.add(id);
    const automatic = nextAutomatic(table.table.situation());
    if (automatic) {
      const answer = table.send(automatic, GM);
      return answer.ok ? undefined : `The table's own ${automatic.type} was refused: ${answer.error.message}`;
    }
    const progress = [...here.records.all('trigger')]
      .flatMap(([id, { state, repeats }]) => (state && !repeats ? id : []))
      .join();
    this.idle = progress === this.progress ? this.idle + 1 : 0;
    if (this.idle === 0) this.bound = undefined;
    this.progress = progress;
    if (this.idle > MOST_IDLE) {
      const hints = nextSteps(here, me).map(({ hint }) => `"${hint}"`);
      return hints.length > 0 ? `It found no way to do ${hints.join(' or ')}` : 'No hint says what to do.';
    }
    let refusal = 'The fight waits for nobody.';
    for (const { command, counts } of this.ideas(here, me)) {
      const answer = table.send(command, this.seat);
      if (!answer.ok) {
        refusal = answer.error.message;
        continue;
      }
      this.count(`in ${here.sceneId}`);
      if (counts) this.count(counts);
      return undefined;
    }
    return `Nothing can be done. ${refusal}`;
  }
}

/** Plays on from however things stand at a table with no GM, for a seat that has picked `hero`. */
function playToEnd(table: MemoryTable, seat: string, hero: string, careful = true): Played {
  table.send({ type: 'auto', target: hero, on: true }, seat);
  const party = new Party(table, seat, hero, careful);
  let stuck: string | undefined;
  let commands = 0;
  for (; !stuck && !storyOf(table.table.situation()).ending; commands++)
    stuck = commands < MOST_COMMANDS ? party.goOn() : `It had not ended after ${MOST_COMMANDS} commands.`;
  const { here, me } = party.lead;
  const { outcome = 'stuck' as const, text = `${stuck}` } = storyOf(here).ending ?? {};
  return { outcome, why: text, scene: here.sceneId, at: me.at, commands, feats: soloOf(here).feats, table };
}

/** The same mission and options always give the same play. */
export function playMission(ruleset: Ruleset, mission: Mission, { seed, hero, careful }: PartyOptions): Played {
  const { table, seat } = soloTable(ruleset, mission, seededFaces(seed));
  const ready = partyOf(table.table.situation());
  if (ready.length === 0) invalid(`${mission.name} has no ready characters.`);
  const target = hero ?? `${ready[seededFaces(`hero ${seed}`)(ready.length) - 1]?.id}`;
  const picked = table.send({ type: 'pick', target }, seat);
  if (!picked.ok) invalid(picked.error.message);
  return playToEnd(table, seat, target, careful);
}
