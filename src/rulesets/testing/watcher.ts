import { expect } from 'vitest';
import { applyPatch, isEqual, makePatch } from '../../engine/base/json.ts';
import { sees } from '../../engine/perception/sees.ts';
import { sideViewer, viewerIn, viewerOf } from '../../engine/perception/viewer.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { GM, type Profile } from '../../engine/state/kinds.ts';
import type { Commit } from '../../engine/state/log.ts';
import { occupiedScenes } from '../../engine/state/split-party.ts';
import { whereIs } from '../../engine/state/whereabouts.ts';
import { CommitImpact } from '../../engine/view/commit-impact.ts';
import { SeatView, viewOf } from '../../engine/view/seat-view.ts';
import type { View } from '../../engine/view/types.ts';
import { throughJson } from './host.ts';
import { NUMBERS, SECRET_DC } from './setting.ts';

const DIGITS = 6;
const prefix = (number: number): string => `${number}`.slice(0, DIGITS);
/** Ids are shown as titles, so `zz-contents-box` may come as "Zz contents box". */
const MARKER = new RegExp(
  `zz(?:[- ](?:gm|later|trap|letter|(?:name|notes|contents)[- ][a-z]+))|${[...Object.values(NUMBERS), SECRET_DC].map(prefix).join('|')}`,
  'gi',
);

/** One seat's client: it keeps its view by patches, and fails the test if it is sent a marker that it may not know. */
export class Watcher {
  view: View;
  /** All that it was sent, as JSON. */
  readonly sent: string[] = [];
  private readonly table: EngineTable;
  private readonly seat: string;
  private readonly feed: SeatView;
  /** What has been shown once is no longer a secret. */
  private readonly learnt = new Set<string>();
  /** What allies have seen elsewhere, which the journal shares once they are together again. */
  private readonly toShare = new Set<string>();

  constructor(table: EngineTable, seat: string) {
    this.table = table;
    this.seat = seat;
    this.feed = new SeatView(table, seat);
    this.view = throughJson(viewOf(table, seat));
    this.learn();
    this.receive(this.view);
  }

  update(commit: Commit): void {
    const update = throughJson(this.feed.update(new CommitImpact(this.table, commit)));
    if (update.patch) this.view = applyPatch(this.view, update.patch);
    this.learn();
    if (update.patch || update.entry) this.receive(update);
  }

  requireFresh(): void {
    const fresh = viewOf(this.table, this.seat);
    if (!isEqual(this.view, fresh)) expect(makePatch(this.view, fresh), `${this.seat}'s patched view`).toBeUndefined();
  }

  receive<T>(message: T): T {
    const text = JSON.stringify(message, (key, value) => {
      if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}.`);
      return value;
    });
    const around = ({ index }: RegExpExecArray): string => text.slice(Math.max(0, index - 200), index + 100);
    const slip = /\bNaN\b|\[object Object\]|(?<!received )\bundefined\b/.exec(text);
    if (slip) throw new Error(`${this.seat} was sent "${slip[0]}": ${around(slip)}`);
    this.sent.push(text);
    if (this.seat === GM) return message;
    for (const found of text.matchAll(MARKER)) {
      const marker = found[0].toLowerCase().replaceAll(' ', '-');
      if (!this.learnt.has(marker)) throw new Error(`${this.seat} was sent the secret ${marker}: ${around(found)}`);
    }
    return message;
  }

  /** A copy goes by its summoner's name, and a disguise may borrow anybody's. */
  private learnNames(id: string, { summoned, disguise }: Profile): void {
    for (const name of [`zz-name-${id}`, summoned?.passesFor, disguise?.name]) if (name) this.learnt.add(name);
  }

  /** S-12. */
  private learnFromAllies(): void {
    const { records } = this.table;
    const situation = this.table.situation();
    const cast = situation.everyone();
    for (const { id, side, token } of cast) {
      const scene = whereIs(records, token);
      if (!this.view.me.sides.includes(side) || !situation.playerOf(id) || scene === this.view.me.scene) continue;
      if (scene === 'later') this.toShare.add('zz-later');
      for (const one of cast) if (sees(records, sideViewer(side, scene), one.id)) this.toShare.add(`zz-name-${one.id}`);
    }
    if (occupiedScenes(records).length < 2) for (const marker of this.toShare) this.learnt.add(marker);
  }

  /** Whoever is hidden or the GM's secret is worked out from the records, and not by asking the engine. */
  private learn(): void {
    if (this.seat === GM) return;
    const { records } = this.table;
    const { sides } = this.view.me;
    for (const [side, number] of Object.entries(NUMBERS)) if (sides.includes(side)) this.learnt.add(prefix(number));
    for (const [id, shown] of Object.entries(this.view.characters)) {
      const { profile, token, conditions } = this.table.situation().character(id);
      const away = whereIs(records, token) !== this.view.me.scene;
      const unseen = away || conditions.includes('hidden') || shown.hp !== undefined;
      if (profile.gmOnly || (unseen && !sides.includes(profile.side))) {
        throw new Error(`${this.seat} is shown too much of ${id}: ${JSON.stringify(shown)}`);
      }
      this.learnNames(id, profile);
      if (records.get('control', id)?.seat === this.seat) this.learnt.add(`zz-notes-${id}`);
    }
    // S-12: the log also tells of a scene that this seat is not shown, if it plays somebody there.
    const situation = this.table.situation();
    const cast = situation.everyone();
    const ours = cast.flatMap(({ id, token }) =>
      situation.playerOf(id) === this.seat ? [whereIs(records, token)] : [],
    );
    for (const { id, profile, token, conditions } of cast) {
      const scene = whereIs(records, token);
      if (scene === this.view.me.scene || !ours.includes(scene) || profile.gmOnly) continue;
      // Fog and darkness count there as they would if the seat were shown it.
      const viewer = viewerIn(scene, viewerOf(records, this.seat));
      const isSeen = sides.includes(profile.side) || (!conditions.includes('hidden') && sees(records, viewer, id));
      if (isSeen) this.learnNames(id, profile);
    }
    this.learnFromAllies();
    // A paused action shows what has happened so far: an attack or a counter from hiding, a lock that gave.
    for (const { input, told } of records.all('pending').values()) {
      if (JSON.stringify(told).includes(' opens ')) this.learnt.add(`zz-contents-${input.object}`);
      for (const { id, profile } of cast) {
        const endings = [`${profile.name} is no longer hidden`, `${profile.name}: hidden ends`];
        const isOut = endings.some((ending) => JSON.stringify(told).includes(ending));
        if (isOut && !profile.gmOnly) this.learnt.add(`zz-name-${id}`);
      }
      const actor = this.table.situation().find(`${input.actor}`);
      const lurks = actor?.effects.some(({ name, conceals }) => name === 'hidden' || conceals);
      if (actor && lurks && !actor.profile.gmOnly) this.learnt.add(`zz-name-${actor.id}`);
    }
    for (const [id, { open }] of records.all('object')) if (open) this.learnt.add(`zz-contents-${id}`);
    // A purse is no secret once it has been dropped, or this side has searched its owner.
    const found = [...records.all('searched').values()].flatMap(({ bySide }) =>
      sides.flatMap((side) => bySide[side] ?? []),
    );
    const dropped = [...records.all('pile').values()].flatMap(({ things }) => things);
    for (const { count } of [...found, ...dropped]) this.learnt.add(prefix(count));
    const isThere = (id: string): boolean =>
      this.table.situation().playerOf(id) === this.seat && records.get('token', id)?.scene === 'later';
    if (this.view.me.scene === 'later' || [...records.all('token').keys()].some(isThere)) this.learnt.add('zz-later');
    if (records.get('note', 'letter')?.revealed) this.learnt.add('zz-letter');
    const armed = [...records.all('trap').values()].some(({ name }) => name === 'zz-trap');
    if (!armed || sides.includes('foes')) this.learnt.add('zz-trap');
  }
}
