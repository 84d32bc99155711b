import { useEffect, useEffectEvent, useState } from 'react';
import type { Size } from '../../../board/index.ts';
import { api } from '../../connection/api.ts';
import { retrying } from '../../connection/retrying.ts';
import { useConnection } from '../../connection/use-table.ts';
import type { BoardCanvas } from '../paint/board-canvas.ts';
import type { Palette } from '../paint/ink.ts';
import { paintGround } from '../paint/map.ts';
import type { Layout } from '../use-layout.ts';
import { MapPicture } from './map-picture.ts';

/** Keeps the ground painted, with its picture as that arrives. True while the server is getting the picture ready. */
export function useGround(
  boardCanvas: BoardCanvas,
  palette: Palette,
  { scene, map, features, sight }: Layout,
): boolean {
  const { id: table, token } = useConnection();
  const [loaded, setLoaded] = useState<{ lie: string; picture?: MapPicture }>();
  // What the server masks a tile by, apart from the fog.
  const lie = JSON.stringify([scene, map.width, map.height, map.picture]);
  const picture = loaded?.lie === lie ? loaded.picture : undefined;

  const paint = useEffectEvent(() =>
    boardCanvas.paint('ground', (pen) => {
      // The rough sheet, which shows only during a pan, makes do with the tiles that are here.
      if (pen.canvas === boardCanvas.layer('ground').getNativeCanvasElement()) picture?.fetchFor(pen);
      // Labels are painted with the names, over the darkness and clear of the tokens.
      const unlabelled = features.filter(({ kind }) => kind !== 'label');
      paintGround(pen, palette, map, unlabelled, picture);
    }),
  );

  const load = useEffectEvent(async (signal: AbortSignal) => {
    if (!map.picture) return;
    const path = `tables/${table}/pictures/${encodeURIComponent(map.picture.id)}/tiles`;
    const pixels = await retrying(() => api<Size>(path, { token }), signal);
    const source = { path, token, signal, onTile: paint };
    if (!signal.aborted) setLoaded({ lie, picture: pixels && new MapPicture({ ...map.picture, pixels }, source) });
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: the tiles are those of one seat and one lie of the picture.
  useEffect(() => {
    const wanted = new AbortController();
    void load(wanted.signal);
    return () => wanted.abort();
  }, [lie, token]);

  const explored = sight?.explored;
  useEffect(() => picture?.setExplored(explored), [picture, explored]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: these are what `paint` reads.
  useEffect(() => paint(), [boardCanvas, palette, map, features, picture]);

  return map.picture !== undefined && loaded?.lie !== lie;
}
