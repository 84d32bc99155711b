import { expect } from 'vitest';
import type { Fields } from '../../engine/base/json.ts';
import { finish } from '../../engine/base/work.ts';
import type { Answer } from '../../engine/pipeline/memory-table.ts';
import { commandsOf } from '../../engine/pipeline/table.ts';
import { betweenFor } from '../../engine/preview/between.ts';
import { targetsOf } from '../../engine/preview/candidates.ts';
import { tablePanelOf } from '../../engine/preview/panel.ts';
import { sheetItems } from '../../engine/preview/sheet-items.ts';
import type { Offer } from '../../engine/ruleset/description.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { GM, type Kind } from '../../engine/state/kinds.ts';
import { type Chance, noting } from '../../engine/testing/chance.ts';
import { panelOf, previewOf } from '../../engine/testing/previews.ts';
import { compendiumOf } from '../../engine/view/compendium.ts';
import { journalOf } from '../../engine/view/journal.ts';
import { COMMOTIONS, type Step, sharedEpisodes, WITH_NO_GM } from './episodes.ts';
import { type Host, orRefusal } from './host.ts';
import { crowding, freezeRecords, requireSound } from './invariants.ts';
import { drawAnswer, drawOffer, drawPlayersCommand, drawRuling, fillOffer } from './moves.ts';
import { OWN_EPISODES } from './own-episodes.ts';
import { SEATS } from './setting.ts';
import { Watcher } from './watcher.ts';

/** In the order in which each succeeds. */
export function episodesOf(ruleset: Ruleset): Step[][] {
  return [sharedEpisodes(ruleset), OWN_EPISODES[ruleset.id], COMMOTIONS].flatMap(Object.values);
}

export interface Move {
  seat: string;
  command: Fields;
}

/** The GM's own say over where somebody stands. */
const PLACING = ['place', 'set', 'add-character', 'batch', 'undo', 'redo'];

/** A table with a client at each seat, which checks every invariant after every command. */
export class RandomTable {
  readonly host: Host;
  readonly seats: Record<string, Watcher>;
  /** The types of command that have succeeded. */
  readonly done = new Set<string>();
  /** The kinds of record that have been written. */
  readonly written = new Set<Kind>();
  private readonly story: string[] = [];
  private readonly offers = new Map<string, Offer[]>();
  /** What is left of an episode that has been drawn. */
  private steps: Step[] = [];

  constructor(host: Host) {
    this.host = host;
    this.seats = Object.fromEntries(SEATS.map((seat) => [seat, new Watcher(host.table, seat)]));
    freezeRecords(host.table);
    host.onCommit = (commit) => {
      freezeRecords(host.table);
      for (const { kind } of commit.changes) this.written.add(kind);
      requireSound(host.table, commit);
      for (const watcher of Object.values(this.seats)) watcher.update(commit);
      // A wrong patch leaves a lasting difference, so the seats take turns at this costly check.
      this.seats[SEATS[commit.seq % SEATS.length]].requireFresh();
    };
  }

  /** A failure inside `run` ends with the commands that led to it. */
  withStory(run: () => void): void {
    noting(() => `After:\n${this.story.slice(-8).join('\n')}`, run);
  }

  /** A seat's query. */
  ask<T>(seat: string, query: () => T): ReturnType<typeof orRefusal<T>> {
    return this.seats[seat].receive(orRefusal(query));
  }

  /** An actor's offers, or the table's. */
  offersOf(seat: string, actor: string | undefined): Offer[] {
    const { table } = this.host;
    const panel = this.ask(seat, () => (actor ? panelOf(table, seat, actor) : tablePanelOf(table, seat)));
    return 'offers' in panel ? panel.offers : [];
  }

  /** A panel costs as much as many commands, so within a turn they are mostly stale, as on a slow connection. */
  private recentOffers(chance: Chance, seat: string, actor: string | undefined): Offer[] {
    const { combat } = this.seats[GM].view;
    const key = `${seat}/${actor}/${combat && combat.turn === actor}`;
    const offers = (!chance.oneIn(5) && this.offers.get(key)) || this.offersOf(seat, actor);
    this.offers.set(key, offers);
    return offers;
  }

  /** What a client asks for its dialogs. */
  browse(seat: string, actor: string): void {
    const { table } = this.host;
    this.ask(seat, () => journalOf(table.records, { seat }, 'diary'));
    this.ask(seat, () => betweenFor(table, seat, actor));
    this.ask(seat, () => sheetItems(table, seat, actor));
  }

  private playerOf(actor: unknown): string {
    const seat = this.seats[GM].view.characters[`${actor}`]?.player;
    return seat && SEATS.includes(seat) ? seat : GM;
  }

  moveFor(step: Step): Move {
    const { sender, ...command } = typeof step === 'function' ? step(this.seats[GM].view) : step;
    const isGms = commandsOf(this.host.table.ruleset).some(({ type, by }) => type === command.type && by === 'gm');
    return { seat: `${sender ?? (isGms ? GM : this.playerOf(command.actor))}`, command };
  }

  /** Now and then begins an episode, and mostly goes on with one that has begun. */
  private drawStep(chance: Chance): Step | undefined {
    const { solo } = this.seats[GM].view;
    if (this.steps.length === 0 && chance.oneIn(10))
      this.steps = [...(solo && chance.oneIn(3) ? WITH_NO_GM : chance.pick(episodesOf(this.host.table.ruleset)))];
    return chance.oneIn(5) ? undefined : this.steps.shift();
  }

  /** What a client asks while a command is being aimed. */
  aim({ seat, command }: Move): void {
    const { table } = this.host;
    this.story.push(`${seat} aims ${JSON.stringify(command)}`);
    const many = Array.isArray(command?.targets);
    this.ask(seat, () => previewOf(table, seat, command));
    this.ask(seat, () => compendiumOf(table, seat));
    if (command?.type)
      this.ask(seat, () =>
        finish(targetsOf(table, seat, command, { field: many ? 'targets' : 'target', among: 'anyone', many })),
      );
  }

  send(id: string, { seat, command }: Move): Answer {
    const { table } = this.host;
    const [before, crowded] = [[...table.records.stored()], crowding(table)];
    const paused = table.records.get('pending', `${command?.pending}`);
    this.story.push(`${seat} sends ${JSON.stringify(command)}`);
    const answer = this.seats[seat].receive(this.host.send(id, seat, command));
    if (answer.ok) {
      this.done.add(`${command.type}`).add(`${this.host.stored.at(-1)?.type}`);
      const ruling = command.force || paused?.input.force || (seat === GM && PLACING.includes(`${command.type}`));
      if (!ruling)
        expect(
          crowding(table).filter((pair) => !crowded.includes(pair)),
          'sharing a cell',
        ).toEqual([]);
    } else {
      this.story.push(`  refused: ${answer.error.message}`);
      const after = [...table.records.stored()];
      const same = after.length === before.length && after.every(({ value }, index) => value === before[index].value);
      expect(same, 'a refusal changes nothing').toBe(true);
    }
    return answer;
  }

  /** A likely move by or upon the characters in `among`. */
  draw(chance: Chance, among: readonly string[]): Move {
    const { table } = this.host;
    const { view } = this.seats[GM];
    const waiting = SEATS.flatMap((seat) =>
      Object.values(this.seats[seat].view.pending).flatMap((pending) => (pending.mine ? [{ seat, pending }] : [])),
    );
    if (waiting.length && !chance.oneIn(4)) {
      const { seat, pending } = chance.pick(waiting);
      return { seat, command: drawAnswer(chance, pending) };
    }
    const step = this.drawStep(chance);
    if (step) return this.moveFor(step);
    if (chance.oneIn(7)) return { seat: GM, command: drawRuling(chance, table, view, among) };

    const turn = view.combat?.turn;
    const actor = turn && among.includes(turn) && !chance.oneIn(6) ? turn : chance.pick(among);
    const seat = chance.oneIn(6) ? GM : this.playerOf(actor);
    const own = this.seats[seat].view;
    const characters = Object.fromEntries(
      Object.entries(own.characters).filter(([id]) => seat !== GM || among.includes(id)),
    );
    const offer = chance.oneIn(5)
      ? undefined
      : drawOffer(
          chance,
          this.done,
          this.recentOffers(chance, seat, seat === GM && chance.oneIn(8) ? undefined : actor),
        );
    if (!offer) return { seat, command: drawPlayersCommand(chance, table, own, actor) };
    const command = fillOffer(chance, { ...own, characters }, offer);
    if (seat !== GM || !offer.callable || chance.oneIn(2)) return { seat, command };
    return { seat, command: { type: 'call', actors: chance.some(among), command: { ...command, actor: undefined } } };
  }
}
