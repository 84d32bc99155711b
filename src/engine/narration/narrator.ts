// Puts an action's remarks into words, once for each audience. Nothing reaches an audience unless it is added here.

import { diceOf, explainRoll } from '../../dice/internal.ts';
import { isEqual } from '../base/json.ts';
import { signed } from '../base/numbers-in-words.ts';
import type { Work } from '../base/work.ts';
import { isConcealed, knows, nameKnownTo, sees, seesStanding } from '../perception/sees.ts';
import { terrainAsSeen } from '../perception/terrain.ts';
import {
  ONLOOKER,
  onlookerOf,
  playerSides,
  playerViewers,
  sideViewer,
  type Viewer,
  viewerOf,
  viewersOfScenes,
} from '../perception/viewer.ts';
import type { Audience } from '../ruleset/audience.ts';
import type { Play, Remark } from '../ruleset/play.ts';
import { Roll } from '../ruleset/roll.ts';
import { Secret, type Someone, type Word, Words } from '../ruleset/words.ts';
import { GM } from '../state/kinds.ts';
import { faceOf, type Looks, looksOf } from '../state/looks.ts';
import type { Records } from '../state/records.ts';
import type { Line, LogVersion, Modifier, ShownRoll } from '../state/schemas/lines.ts';
import { occupiedScenes, sceneOfCharacter } from '../state/split-party.ts';
import { visualOf } from './visuals.ts';

function explainModifier({ label, value, ignored }: Modifier): string {
  return ignored === undefined ? `${signed(value)} ${label}` : `(${signed(value)} ${label}: ${ignored})`;
}

/** Such as `Aki, Attack: 1d20 [14] +3 Dex = 17 against 13: a hit`. */
function explain({ who, label, working, modifiers = [], total, against, verdict, real }: ShownRoll): string {
  const parts = [...(working === undefined ? [] : [working]), ...modifiers.map(explainModifier)];
  const steps = parts.join(' ');
  const sum = parts.length && steps !== `${total}` ? `${steps} = ${total}` : `${total}`;
  const outcome = `${against === undefined ? '' : ` against ${against}`}${verdict ? `: ${verdict}` : ''}`;
  return `${who ? `${who}, ` : ''}${label}: ${sum}${outcome}${real ? ' (real dice)' : ''}`;
}

/** Tells one viewer. Whoever was in sight either before or after the action may be named. */
export class Narrator {
  private readonly before: Records;
  private readonly play: Play;
  private readonly viewer: Viewer;
  /** The viewer in each scene that they hear of, after the action and before it. */
  private readonly later: Viewer[];
  private readonly earlier: Viewer[];
  private readonly inSight = new Map<string, boolean>();
  private seen = 0;
  private unseen = 0;

  constructor(before: Records, play: Play, viewer: Viewer) {
    this.before = before;
    this.play = play;
    this.viewer = viewer;
    this.later = viewersOfScenes(play.records, viewer);
    this.earlier = viewersOfScenes(before, viewer);
  }

  private sees({ id }: Someone): boolean {
    let seen = this.inSight.get(id);
    if (seen === undefined) {
      seen = this.later.some((eyes) => sees(this.play.records, eyes, id));
      seen ||= this.earlier.some((eyes) => sees(this.before, eyes, id));
      // E-7: a barrier is named as a character is, while it is attacked.
      seen ||= this.earlier.some((eyes) => terrainAsSeen(this.before, eyes, id)?.barrier !== undefined);
      this.inSight.set(id, seen);
    }
    return seen;
  }

  private knows(someone: Someone | undefined): boolean {
    if (this.viewer.gm || !someone) return this.viewer.gm;
    const { records } = this.play;
    const { id } = someone;
    // An ally who is left behind in a scene was still known while it happened.
    const knew = (): boolean =>
      this.earlier.some((eyes) => knows(records.get('profile', id) ? records : this.before, eyes, id));
    return this.later.some((eyes) => knows(records, eyes, id)) || knew();
  }

  /** S-12: turns and rounds are the whole table's, and so is what is addressed to seats. */
  private wasThere({ only, kind, to }: Remark): boolean {
    if (!only || this.viewer.gm || kind === 'turn' || kind === 'round') return true;
    if (typeof to === 'object' && 'seats' in to) return true;
    const isThere = ({ scene }: Viewer): boolean => scene === only.scene;
    return this.later.some(isThere) || this.earlier.some(isThere);
  }

  /** E-10: a disguise holds for the whole of the action that ends it, whose last line says who it was. */
  private nameOf({ id, name }: Someone): string {
    const was = this.before.get('profile', id);
    const is = this.play.records.get('profile', id);
    const profile = was?.disguise && !is?.disguise ? { ...(is ?? was), disguise: was.disguise } : (is ?? was);
    return profile ? nameKnownTo(this.viewer, profile) : name;
  }

  private looksOf({ id }: Someone): Looks {
    const { profile } = this.play.character(id);
    const { name, side, portrait } = profile;
    const isFooled = !this.viewer.gm && !this.viewer.sides.includes(side);
    return isFooled ? looksOf(profile) : { name, side, portrait, face: faceOf(profile) };
  }

  private hears(to: Audience | undefined): boolean {
    const { gm, audiences } = this.viewer;
    const seat = audiences[0]?.startsWith(ONLOOKER) ? undefined : this.viewer.seat;
    if (to === undefined || to === 'gm') return to === undefined || gm;
    if ('side' in to) return this.knows(to.side);
    if ('player' in to) return gm || (seat !== undefined && this.play.playerOf(to.player.id) === seat);
    return (gm && !to.only) || (seat !== undefined && to.seats.includes(seat));
  }

  say(word: Word, opensSentence = true): string {
    if (typeof word !== 'object') return `${word}`;
    if (word instanceof Secret) return this.knows(word.of) ? this.say(word.text, opensSentence) : word.otherwise;
    if (word instanceof Words) {
      return word.values.reduce<string>(
        (text, value, i) => text + this.say(value, opensSentence && text === '') + word.between[i + 1],
        word.between[0] ?? '',
      );
    }
    if (this.sees(word)) {
      this.seen++;
      return this.nameOf(word);
    }
    this.unseen++;
    return opensSentence ? 'Someone' : 'someone';
  }

  private showRoll(roll: Roll, open: boolean): ShownRoll {
    const { roller, fall, judgement } = roll;
    const shown: ShownRoll = { who: roller && this.nameOf(roller), label: this.say(roll.label), total: roll.total };
    if (open || this.knows(roller)) {
      shown.expression = roll.expression;
      shown.dice = fall.detail ? diceOf(fall.detail) : [];
      shown.working = fall.detail ? explainRoll(fall.detail) : roll.expression;
      shown.modifiers = [...roll.modifiers];
    }
    if (fall.real) shown.real = true;
    if (judgement) {
      if (judgement.of === 'open' || this.knows(judgement.of)) shown.against = judgement.against;
      shown.verdict = this.say(judgement.verdict, false);
      shown.success = judgement.success;
      if (judgement.noticed !== undefined) shown.noticed = judgement.noticed;
    }
    return shown;
  }

  private line({
    said,
    to,
    row,
    concerning,
    veiled,
    open = false,
    kind,
    rule,
    routine,
    spoken,
    speaker,
    show,
  }: Remark): Line | undefined {
    if (speaker?.revealed) this.inSight.set(speaker.character.id, true);
    if (!this.hears(to) || (row && !this.sees(row))) return undefined;
    if (concerning && !concerning.some((one) => this.sees(one))) return undefined;
    let line: Line;
    if (said instanceof Roll) {
      if (!this.hears(said.coveredFor) || (said.roller && !this.sees(said.roller))) return undefined;
      const roll = this.showRoll(said, open);
      line = { text: explain(roll), roll };
    } else {
      this.seen = this.unseen = 0;
      line = { text: this.say(said) };
      if (this.unseen > 0 && !(veiled && this.seen > 0)) return undefined;
    }
    if (kind) line.kind = kind;
    if (rule) line.rule = rule;
    if (routine) line.routine = true;
    if (spoken) line.spoken = spoken;
    if (speaker) line.speaker = this.looksOf(speaker.character);
    if (row) line.row = this.nameOf(row);
    if (show && this.sees(show.character)) {
      const whole = this.knows(show.character);
      const { records } = this.play;
      // Whoever has just vanished must not leave a trail to where they went.
      const gone = isConcealed(records, show.character.id);
      const token = records.get('token', show.character.id);
      const eyes = this.later.find(({ scene }) => scene === sceneOfCharacter(records, show.character.id));
      const path = show.path?.filter((at) => whole || (!gone && eyes && seesStanding(records, eyes, { ...token, at })));
      line.show = { character: show.character.id, hp: show.hp, path };
    }
    return line;
  }

  /** Each goes with the last line that was told before it. `told` has a place for every remark. */
  private addVisuals(told: readonly (Line | undefined)[]): void {
    const { before, play, viewer } = this;
    // Only the scene on show is acted out, so no visual has to name one.
    const eyes = this.later.find(({ scene }) => scene === viewer.scene);
    if (!eyes) return;
    const onlooker = { eyes, before, after: play.records, knows: this.knows.bind(this), sees: this.sees.bind(this) };
    for (const staged of play.staged) {
      const line = told.findLast((one, index) => one && index < staged.after) ?? told.find(Boolean);
      const visual = line && staged.scene === eyes.scene && visualOf(staged, onlooker);
      if (visual) line.visuals = [...(line.visuals ?? []), visual];
    }
  }

  lines(): Line[] {
    const told = this.play.remarks.map((remark) => (this.wasThere(remark) ? this.line(remark) : undefined));
    if (this.play.staged.length > 0) this.addVisuals(told);
    const lines = told.filter((line) => line !== undefined);
    if (!this.play.forced || lines.length === 0) return lines;
    return [...lines, { text: `A ruling of the ${this.play.ruleset.terms.gm}.`, kind: 'ruling', rule: 'C-3' }];
  }
}

/** A viewer who is where a seat's characters are, but is told nothing that is private to that seat. */
function asOnlooker(viewer: Viewer): Viewer {
  return { ...viewer, sides: viewer.sides.slice(0, 1), audiences: [onlookerOf(`${viewer.seat}`)] };
}

export function* narrate(before: Records, play: Play): Work<LogVersion[]> {
  const { records, remarks } = play;
  if (remarks.length === 0) return [];
  // Most lines are told to whole sides, so a seat needs a version of its own only now and then.
  const personal = remarks.some(({ to }) => typeof to === 'object' && !('side' in to));
  const isSplit = [before, records].some((state) => occupiedScenes(state).length > 1);
  const viewers = [
    viewerOf(records, GM),
    ...playerSides(records).map((side) => sideViewer(side, play.sceneId)),
    ...playerViewers(records).filter(({ sides }) => personal || isSplit || sides.length > 1),
    ...(isSplit ? playerViewers(records).map(asOnlooker) : []),
  ];
  const told: LogVersion[] = [];
  for (const viewer of viewers) {
    const lines = new Narrator(before, play, viewer).lines();
    const audience = viewer.audiences.slice(0, 1);
    const same = told.find((version) => isEqual(version.lines, lines));
    if (same) same.to.push(...audience);
    else if (lines.length) told.push({ to: audience, kind: play.entryKind, lines });
    yield;
  }
  return told;
}
