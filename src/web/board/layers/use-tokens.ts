import { Animation } from 'konva/lib/Animation';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Entry } from '../../../engine/state/log.ts';
import type { View } from '../../../engine/view/types.ts';
import { isFriend, isGuard } from '../../characters/cast.ts';
import { useConnection } from '../../connection/use-table.ts';
import { useOutlines } from '../../icons/outlines.ts';
import { harmsIn } from '../../log/gist.ts';
import { centreOf, type Point } from '../geometry.ts';
import type { BoardCanvas, Painter } from '../paint/board-canvas.ts';
import type { Palette } from '../paint/ink.ts';
import { paintObject, paintPile, paintToken, paintTrap } from '../paint/token.ts';
import type { Layout } from '../use-layout.ts';
import { Flights } from './flights.ts';
import { namesPainter } from './names.ts';
import { useFaces } from './use-faces.ts';
import { usePictures } from './use-pictures.ts';

const FLOAT_MS = 1_600;
const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** Keeps characters, objects, traps and piles painted, and acts out the log on them. */
export function useTokens(
  boardCanvas: BoardCanvas,
  palette: Palette,
  view: View,
  layout: Layout,
  selected?: string,
): void {
  const { onEntry } = useConnection();
  const [flights] = useState(() => new Flights());
  const { characters, objects, traps, piles, doors } = layout;
  const portraits = usePictures(characters.map(({ portrait }) => portrait));
  const faces = useFaces(characters.map(({ face }) => face));
  const outlines = useOutlines();
  const turn = view.combat?.turn;
  const sideIsAlly = useEffectEvent((side: string) => isFriend(view, side));

  useEffect(() => {
    const looks = characters.map((character) => ({
      character,
      ally: sideIsAlly(character.side),
      portrait: portraits.get(character.portrait) ?? faces.get(character.face),
      selected: character.id === selected,
      hasTurn: character.id === turn,
      outlines,
    }));
    looks.sort((a, b) => Number(a.selected || a.hasTurn) - Number(b.selected || b.hasTurn));
    const paintNames = namesPainter(palette, { characters, objects, traps, piles, doors }, selected, turn);
    const painter =
      (flying: boolean): Painter =>
      (pen, zoom) => {
        const now = performance.now();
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
          paintNames(pen, zoom, (id) => flights.has(id));
        }
        const placed = looks
          .filter(({ character }) => flights.has(character.id) === flying)
          .map((look) => ({ look, place: flights.placeOf(look.character.id, now) ?? look.character.at }));
        for (const { look, place } of placed)
          at(place, () => paintToken(pen, palette, look, zoom), look.character.size);
      };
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
    portraits,
    faces,
    outlines,
    selected,
    turn,
    flights,
  ]);

  const onRounds = useEffectEvent(() => (view.combat ? [] : characters.filter(isGuard).map(({ id }) => id)));
  const float = useEffectEvent((id: string, hp: number) => {
    const character = characters.find((one) => one.id === id);
    const place = flights.placeOf(id, performance.now()) ?? character?.at;
    const text = hp > 0 ? `+${hp}` : hp < 0 ? `−${-hp}` : '0';
    if (place)
      boardCanvas.flash(`board-float ${hp > 0 ? 'heal' : ''}`, text, centreOf(place, character?.size), FLOAT_MS);
  });

  useEffect(() => {
    const animation = new Animation(() => {
      if (flights.advance(performance.now())) return;
      animation.stop();
      boardCanvas.layer('tokens').draw();
    }, boardCanvas.layer('flying'));
    const stop = onEntry(({ lines }: Entry) => {
      // With nothing acted out, each blow would hide the one before, so they are added up.
      if (calm.matches) {
        for (const [character, hp] of harmsIn(lines)) setTimeout(() => float(character, hp));
        return;
      }
      const now = performance.now();
      const blows = flights.add(lines, now, harmsIn(lines).length > 0 ? [] : onRounds());
      for (const { character, hp, at } of blows) setTimeout(() => float(character, hp), at - now);
      if (!flights.advance(now)) return;
      boardCanvas.layer('tokens').batchDraw();
      animation.start();
    });
    return () => {
      stop();
      animation.stop();
    };
  }, [boardCanvas, onEntry, flights]);
}
