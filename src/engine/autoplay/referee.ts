// Does a GM's chores at a table that has none, in the commit of the command that makes them due.
import { z } from 'zod';
import { sees } from '../perception/sees.ts';
import { sideViewer } from '../perception/viewer.ts';
import type { Character } from '../ruleset/character.ts';
import type { Outcome } from '../ruleset/contract.ts';
import type { Command } from '../ruleset/description.ts';
import type { Play } from '../ruleset/play.ts';
import type { Action } from '../ruleset/ruleset.ts';
import { keepNewcomer } from '../state/checkpoint.ts';
import { PARTY } from '../state/kinds.ts';
import { NEW_SOLO } from '../state/schemas/solo.ts';
import { sceneOfCharacter } from '../state/split-party.ts';
import { storyOf } from '../story/cues.ts';
import { isTalking } from '../story/offered.ts';
import { endMission } from '../story/telling.ts';
import { isAutomatic } from '../turns/who-plays.ts';
import {
  afterFight,
  bodyInDoorway,
  callToFight,
  catchers,
  dragAside,
  endFight,
  fightsEnd,
  foesToCall,
  isFighting,
  latecomers,
  standDown,
} from './fights.ts';
import { lastSeenNow } from './last-seen.ts';
import { giveWay, noteSolo, partyOf, soloOf, stopFollowing } from './party.ts';
import { giveLeftoverRewards } from './scenes.ts';

/** Runs an action as a part of this command, and then all that follows any action: guards, triggers and the rest. */
export type Step = (action: Action, command: Command) => Outcome;

/** Triggers can start again a fight that has just been ended. */
const MOST_RULINGS = 10;

/** How things stood before an action. */
interface Before {
  fighters: Character[];
  standing: Character[];
  /** The strangers among them whom the party saw. */
  inView: Character[];
  hadEnded: boolean;
  wasTalking: boolean;
}

export class Referee {
  readonly play: Play;
  private readonly step: Step;
  private roundsCounted = 0;

  constructor(play: Play, step: Step) {
    this.play = play;
    this.step = step;
  }

  /** Runs an action, and then makes whatever rulings it calls for. */
  run(action: Action, command: Command): Outcome {
    const { play } = this;
    let before = this.survey();
    const provoked: string[] = [];
    const isOurs = play.find(`${command.actor}`)?.side === PARTY;
    const run: Action['run'] = (...given) => {
      const health = before.standing.map(({ hp }) => hp);
      const outcome = action.run(...given);
      // Before any trigger answers them, since it will answer them again.
      if (action.type === 'add-character' && outcome?.made) keepNewcomer(play.records, outcome.made);
      if (!isOurs) return outcome;
      for (const one of play.disturbances) if (one.type === 'sighting') provoked.push(...one.watchers);
      for (const [index, { id, vitals }] of before.standing.entries())
        if (vitals?.hp < (health[index] ?? 0)) provoked.push(id);
      return outcome;
    };
    const outcome = this.step({ ...action, run }, command);
    // A card that this very action has opened is the mission's own answer to it.
    if (!before.wasTalking && isTalking(play.records)) provoked.length = 0;
    let isRuling = false;
    for (let made = 0; made < MOST_RULINGS; made++) {
      const wasCutShort = this.takeStock(before, provoked, isRuling);
      const ruling = this.nextRuling(provoked.splice(0), wasCutShort);
      if (!ruling) break;
      before = this.survey();
      isRuling = true;
      this.rule(ruling);
    }
    return outcome;
  }

  /** Does something with the GM's rights. */
  private rule(ruling: () => void): void {
    this.play.irrevocable = true;
    this.step(rulingOf('ruling', ruling), { type: 'ruling' });
  }

  strangersInView(): Character[] {
    const { records } = this.play;
    const isSeen = (id: string): boolean => sees(records, sideViewer(PARTY, sceneOfCharacter(records, id)), id);
    const scenes = new Set(partyOf(this.play).map(({ id }) => sceneOfCharacter(records, id)));
    return this.play
      .everyone()
      .filter(({ id, side }) => side !== PARTY && scenes.has(sceneOfCharacter(records, id)) && isSeen(id));
  }

  private survey(): Before {
    const { play } = this;
    return {
      fighters: play.everyone().filter((one) => isFighting(play, one)),
      standing: play.everyone().filter((one) => !play.isBeaten(one)),
      inView: this.strangersInView(),
      hadEnded: storyOf(play).ending !== undefined,
      wasTalking: isTalking(play.records),
    };
  }

  /** Keeps the books. True if a fight has just been ended by anything but a ruling. */
  private takeStock(before: Before, provoked: readonly string[], isRuling: boolean): boolean {
    const { play } = this;
    const { combat } = play;
    const { ending } = storyOf(play);
    if (before.hadEnded && ending) return false;
    if (before.hadEnded) noteSolo(play, { ...NEW_SOLO, contact: undefined });

    giveWay(play);
    const party = partyOf(play);
    for (const one of party) if (combat || !isAutomatic(play, one.id)) stopFollowing(play, one);
    const { feats, contact } = soloOf(play);
    const fell = before.standing.filter((one) => play.find(one.id) && play.isBeaten(one));
    const began = Number(combat !== undefined && before.fighters.length === 0);
    const caughtBy = catchers(play);
    const isCaught = caughtBy.length > 0;
    const caughtIn = caughtBy.flatMap(
      ({ id }) => play.records.get('scene', sceneOfCharacter(play.records, id) ?? '')?.name ?? [],
    );
    noteSolo(play, {
      lastSeen: play.sceneEnded ? undefined : lastSeenNow(play, before.inView, () => this.strangersInView()),
      contact: combat && (isCaught || provoked.length > 0 ? combat.round : (contact ?? combat.round)),
      feats: {
        ...feats,
        rounds: feats.rounds + play.roundsPassed - this.roundsCounted + began,
        fights: feats.fights + began,
        seen: feats.seen || isCaught,
        ...(caughtIn.length > 0 && { seenIn: [...new Set([...(feats.seenIn ?? []), ...caughtIn])] }),
        fallen: [...new Set([...feats.fallen, ...fell.flatMap((one) => (party.includes(one) ? one.name : []))])],
        beaten: feats.beaten + fell.filter((one) => before.inView.includes(one)).length,
      },
    });
    this.roundsCounted = play.roundsPassed;

    if (ending?.outcome === 'won') giveLeftoverRewards(play);
    // The next scene may have begun a fight of its own already.
    const isOver = (!combat || play.sceneEnded) && before.fighters.length > 0;
    if (isOver && ending?.outcome !== 'lost') afterFight(play);
    if (isOver && !combat && !isRuling && !ending) standDown(play, before.fighters);
    if (play.sceneEnded) noteSolo(play, { spent: {} });
    return isOver && !isRuling && !play.sceneEnded;
  }

  private nextRuling(provoked: readonly string[], wasCutShort: boolean): (() => void) | undefined {
    const { play } = this;
    if (storyOf(play).ending) return undefined;
    const party = partyOf(play);
    if (party.length > 0 && party.every((one) => play.isBeaten(one)))
      return () => endMission(play, { outcome: 'lost', text: 'The whole party has fallen.' });
    const isAtPeace = !play.combat && (wasCutShort || (isTalking(play.records) && provoked.length === 0));
    const called = isAtPeace ? [] : [...foesToCall(play, provoked), ...latecomers(play)];
    if (called.length > 0) return () => callToFight(play, called);
    const why = fightsEnd(play);
    if (why) return () => endFight(play, why);
    const blocking = bodyInDoorway(play);
    return blocking && (() => dragAside(play, blocking.body, blocking.to));
  }
}

const NO_FIELDS = z.object({});

export function rulingOf(type: string, ruling: () => void): Action {
  return { type, summary: '', by: 'gm', schema: NO_FIELDS, run: (play) => play.asGm(ruling) };
}
