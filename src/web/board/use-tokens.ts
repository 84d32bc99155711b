import { Animation } from 'konva/lib/Animation';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Entry } from '../../engine/log.ts';
import type { View } from '../../engine/view/types.ts';
import { useConnection } from '../connection/use-table.ts';
import type { Easel } from './easel.ts';
import { Flights } from './flights.ts';
import type { Palette, Point } from './paint/ink.ts';
import { paintName, paintObject, paintToken, paintTrap } from './paint/token.ts';
import { centreOf, type Layout } from './use-layout.ts';
import { usePictures } from './use-pictures.ts';

const FLOAT_MS = 1_600;
const PING_MS = 2_400;
const calm = matchMedia('(prefers-reduced-motion: reduce)');

export function isAlly(view: View, side: string): boolean {
  return view.me.sides.length ? view.me.sides.includes(side) : side === 'party';
}

/** Keeps characters, objects and traps painted, and acts out the log and pings on them. */
export function useTokens(easel: Easel, palette: Palette, view: View, layout: Layout, selected?: string): void {
  const { onEntry, onPing } = useConnection();
  const [flights] = useState(() => new Flights());
  const { characters, objects, traps } = layout;
  const portraits = usePictures(characters.map(({ portrait }) => portrait));
  const turn = view.combat?.turn;
  const sideIsAlly = useEffectEvent((side: string) => isAlly(view, side));

  useEffect(() => {
    const looks = characters.map((character) => ({
      character,
      ally: sideIsAlly(character.side),
      portrait: portraits.get(character.portrait),
      selected: character.id === selected,
      hasTurn: character.id === turn,
    }));
    looks.sort((a, b) => Number(a.selected || a.hasTurn) - Number(b.selected || b.hasTurn));
    easel.paint('tokens', (pen, zoom) => {
      const now = performance.now();
      const [left, top, width, height] = easel.painted;
      const at = (place: Point | undefined, paint: () => void): void => {
        if (!place || place[0] < left - 2 || place[1] < top - 2 || place[0] > left + width || place[1] > top + height)
          return;
        pen.save();
        pen.translate(...centreOf(place));
        paint();
        pen.restore();
      };
      const placed = looks.map((look) => ({
        look,
        place: flights.placeOf(look.character.id, now) ?? look.character.at,
      }));
      for (const trap of traps) at(trap.at, () => paintTrap(pen, palette));
      for (const object of objects) {
        pen.globalAlpha = object.gmOnly ? 0.55 : 1;
        if (object.door === undefined) at(object.at, () => paintObject(pen, palette, object.open));
      }
      pen.globalAlpha = 1;
      // A name would hide whoever stands just below, so names lie under the tokens.
      for (const { look, place } of placed) at(place, () => paintName(pen, palette, look.character.name, zoom));
      for (const { look, place } of placed) at(place, () => paintToken(pen, palette, look, zoom));
    });
  }, [easel, palette, characters, objects, traps, portraits, selected, turn, flights]);

  const float = useEffectEvent((id: string, hp: number) => {
    const place = flights.placeOf(id, performance.now()) ?? characters.find((one) => one.id === id)?.at;
    const text = hp > 0 ? `+${hp}` : hp < 0 ? `−${-hp}` : '0';
    if (place) easel.flash(`board-float ${hp > 0 ? 'heal' : ''}`, text, centreOf(place), FLOAT_MS);
  });

  useEffect(() => {
    const animation = new Animation(() => {
      if (!flights.advance(performance.now())) animation.stop();
    }, easel.layer('tokens'));
    const stop = onEntry(({ lines }: Entry) => {
      const now = performance.now();
      const shown = calm.matches ? lines.filter(({ show }) => show?.hp !== undefined && !show.path) : lines;
      for (const { character, hp, at } of flights.add(shown, now)) setTimeout(() => float(character, hp), at - now);
      if (flights.advance(now)) animation.start();
    });
    return () => {
      stop();
      animation.stop();
    };
  }, [easel, onEntry, flights]);

  const { seats } = view;
  const { scene } = layout;
  useEffect(
    () =>
      onPing((ping) => {
        if (ping.scene !== scene) return;
        if (seats[ping.seat]?.role === 'gm') easel.camera.include(ping.at);
        easel.flash('board-ping', seats[ping.seat]?.name ?? '', ping.at, PING_MS);
      }),
    [easel, onPing, scene, seats],
  );
}
