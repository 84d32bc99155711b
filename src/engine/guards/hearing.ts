// S-9: who hears a noise.
import { type Cell, cellsOfBody, Earshot, isPlaced } from '../../board/index.ts';
import { boardOf, boardWithOpen } from '../map/layout.ts';
import { sees } from '../perception/sees.ts';
import { playerSides, sideViewer, viewerOf } from '../perception/viewer.ts';
import type { Character } from '../ruleset/character.ts';
import type { Noise } from '../ruleset/disturbance.ts';
import type { Play } from '../ruleset/play.ts';
import type { NoiseKind } from '../ruleset/shared-rules/guards.ts';
import type { Situation } from '../ruleset/situation.ts';
import { words } from '../ruleset/words.ts';
import { isAwake } from './duty.ts';
import { makeSuspicious } from './states.ts';

const SOUNDS: Record<NoiseKind, string> = {
  running: 'running feet',
  fighting: 'fighting',
  forcing: 'something being forced',
  explosion: 'a loud noise',
  shout: 'a shout',
  pebble: 'a clatter',
};

export function earshotOf(table: Situation, { from, reach }: Noise, canEnter?: (cell: Cell) => boolean): Earshot {
  const { records, sceneId, houseRules } = table;
  const [board, doorsOpen] = [boardOf(records, sceneId), boardWithOpen(records, sceneId, 'all')];
  return new Earshot({ board, doorsOpen, muffling: houseRules.doorMuffling, canEnter }, from, reach);
}

/** Where the noise comes from, for somebody who hears it. C-9: one that has no place is heard by the whole scene. */
export function heardBy({ id, token }: Character, noise: Noise, earshot: Earshot): { at?: Cell } | undefined {
  if (noise.makers.includes(id) || noise.except?.includes(id)) return undefined;
  if (noise.from.length === 0) return {};
  const sources = isPlaced(token) ? cellsOfBody(token).map((cell) => earshot.sourceHeardAt(cell)) : [];
  const at = sources.find(Boolean);
  return at && { at };
}

/** Guards think nothing of their own side's footsteps. */
export function isHeededBy(table: Situation, guard: Character, { kind, makers }: Noise): boolean {
  return kind !== 'running' || makers.some((id) => table.find(id)?.side !== guard.side);
}

/** A side that sees none of the makers is told what it hears, but not who made it, nor where. */
function tellListeners(play: Play, noise: Noise, earshot: Earshot): void {
  const { records } = play;
  const makers = noise.makers.filter((id) => !records.get('profile', id)?.gmOnly);
  if (makers.length === 0) return;
  for (const side of playerSides(records)) {
    const viewer = sideViewer(side, play.sceneId);
    if (makers.some((id) => sees(records, viewer, id))) continue;
    const listener = play
      .present()
      .find((one) => one.side === side && !one.profile.gmOnly && isAwake(play, one) && heardBy(one, noise, earshot));
    if (!listener) continue;
    play.tell(words`${listener} hears ${SOUNDS[noise.kind]}.`, { rule: 'S-9', to: { side: listener } });
    play.irrevocable ||= viewerOf(records, play.seat).sides.includes(side);
  }
}

export function spreadNoise(play: Play, noise: Noise, guards: readonly Character[]): void {
  const earshot = earshotOf(play, noise);
  tellListeners(play, noise, earshot);
  for (const guard of guards) {
    const heard = heardBy(guard, noise, earshot);
    if (heard && isHeededBy(play, guard, noise)) makeSuspicious(play, guard, heard.at, `heard ${SOUNDS[noise.kind]}`);
  }
}
