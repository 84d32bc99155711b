import { useEffect, useEffectEvent } from 'react';
import type { View } from '../../../engine/view/types.ts';
import { isFriend } from '../../characters/cast.ts';
import { useOutlines } from '../../icons/outlines.ts';
import { waysIn } from '../exits.ts';
import { centreOf, type Point } from '../geometry.ts';
import type { BoardCanvas, Painter } from '../paint/board-canvas.ts';
import type { Palette } from '../paint/ink.ts';
import { paintObject, paintPile, paintToken, paintTrap } from '../paint/token.ts';
import type { Layout } from '../use-layout.ts';
import { namesPainters } from './names.ts';
import type { Acting } from './use-acting.ts';
import { useFaces } from './use-faces.ts';
import { usePictures } from './use-pictures.ts';

/** Keeps characters, objects, traps and piles painted. Those who are being acted out have a canvas of their own. */
export function useTokens(
  boardCanvas: BoardCanvas,
  palette: Palette,
  view: View,
  layout: Layout,
  { timeline, earlier }: Acting,
  selected?: string,
): void {
  const { characters, objects, traps, piles, doors, features, scene } = layout;
  const { exits } = view;
  const portraits = usePictures(characters.map(({ portrait }) => portrait));
  const faces = useFaces(characters.map(({ face }) => face));
  const outlines = useOutlines();
  const turn = view.combat?.turn;
  const sideIsAlly = useEffectEvent((side: string) => isFriend(view, side));

  useEffect(() => {
    const lookOf = (character: Layout['characters'][number]) => ({
      character,
      ally: sideIsAlly(character.side),
      portrait: portraits.get(character.portrait) ?? faces.get(character.face),
      selected: character.id === selected,
      hasTurn: character.id === turn,
      outlines,
    });
    const looks = characters.map(lookOf);
    looks.sort((a, b) => Number(a.selected || a.hasTurn) - Number(b.selected || b.hasTurn));
    const things = { characters, objects, traps, piles, doors, features, stairs: waysIn(exits, scene) };
    const { paintLabels, paintNames } = namesPainters(palette, things, selected, turn);
    const present = new Set(characters.map(({ id }) => id));
    /** Whoever has left sight is drawn for as long as they were in it, and a wound shows once its blow has landed. */
    const posed = (now: number): { look: ReturnType<typeof lookOf>; place?: Point }[] => {
      const gone = [...earlier.values()].filter(({ id }) => !present.has(id));
      return [...gone.map(lookOf), ...looks]
        .filter(({ character }) => timeline.has(character.id))
        .map((look) => {
          const { id, at, facing } = look.character;
          const pose = timeline.poseOf(id, now, present.has(id) ? at : undefined);
          const { health, hp, conditions } = (timeline.awaitsBlow(id, now) && earlier.get(id)) || look.character;
          const character = { ...look.character, health, hp, conditions, facing: facing && (pose?.facing ?? facing) };
          return { look: { ...look, character }, place: pose?.at };
        });
    };
    const painter =
      (flying: boolean): Painter =>
      (pen, zoom) => {
        const [left, top, width, height] = boardCanvas.painted;
        const at = (place: Point | undefined, paint: () => void, size = 1): void => {
          const [x, y] = place ?? [-Infinity, -Infinity];
          if (x < left - 1 - size || y < top - 1 - size || x > left + width || y > top + height) return;
          pen.save();
          pen.translate(...centreOf([x, y], size));
          paint();
          pen.restore();
        };
        if (!flying) {
          for (const trap of traps) at(trap.at, () => paintTrap(pen, palette));
          for (const pile of piles) at(pile.at, () => paintPile(pen, palette));
          for (const object of objects) if (!object.door) at(object.at, () => paintObject(pen, palette, object));
          paintNames(pen, zoom, (id) => timeline.has(id));
        }
        const placed = flying
          ? posed(performance.now())
          : looks
              .filter(({ character }) => !timeline.has(character.id))
              .map((look) => ({ look, place: look.character.at }));
        for (const { look, place } of placed)
          at(place, () => paintToken(pen, palette, look, zoom), look.character.size);
      };
    boardCanvas.paint('labels', paintLabels);
    boardCanvas.paint('tokens', painter(false));
    boardCanvas.paint('flying', painter(true));
  }, [
    boardCanvas,
    palette,
    characters,
    objects,
    traps,
    piles,
    doors,
    features,
    exits,
    scene,
    portraits,
    faces,
    outlines,
    selected,
    turn,
    timeline,
    earlier,
  ]);
}
