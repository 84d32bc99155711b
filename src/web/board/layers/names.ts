import { type Body, isPlaced } from '../../../board/index.ts';
import { pileName } from '../../belongings/pile-name.ts';
import { centreOf, rectOf, thingAt } from '../geometry.ts';
import type { Painter } from '../paint/board-canvas.ts';
import { type Palette, type Pen, PLATE_HEIGHT, plateWidth, write } from '../paint/ink.ts';
import { LABEL_SIZE, paintLabel } from '../paint/map.ts';
import { layOutNames, type Named, type NameTag, placeLabel } from '../paint/name-tags.ts';
import { LEGIBLE, scaleOf } from '../paint/token.ts';
import type { Layout } from '../use-layout.ts';

type Things = Pick<Layout, 'characters' | 'objects' | 'traps' | 'piles' | 'doors' | 'features'> & { stairs: Body[] };

interface NamesPainters {
  paintLabels: Painter;
  paintNames(pen: Pen, zoom: number, isWalking: (character: string) => boolean): void;
}

const CLEAR = 0.46;

/** The selected and the acting come first, and the fallen and the fixtures last. */
function namedIn(things: Things, selected?: string, turn?: string): (Named & { character?: string })[] {
  const { characters, objects, traps, piles } = things;
  const rank = ({ id, health }: Things['characters'][number]): number =>
    id === selected || id === turn ? 0 : health === 'out' ? 2 : 1;
  const people = characters
    .filter(isPlaced)
    .sort((a, b) => rank(a) - rank(b))
    .map((one) => {
      const { id, name, at, size } = one;
      // It must clear the ring round a selected token, and the turn's marker.
      const below = scaleOf(size) * (rank(one) === 0 ? 0.54 : CLEAR);
      return { character: id, name, at, size, clear: { below, above: id === turn ? scaleOf(size) * 0.76 : below } };
    });
  const fixtures = [
    ...traps,
    ...piles.map((pile) => ({ at: pile.at, name: pileName(pile) })),
    ...objects.filter(({ door }) => !door),
  ].flatMap(({ name, at }) =>
    at && !thingAt(characters, at) ? { name, at, clear: { above: CLEAR, below: CLEAR } } : [],
  );
  return [...people, ...fixtures];
}

/** Paints the map's labels, and every name that has room. They are laid out again only when the zoom changes. */
export function namesPainters(palette: Palette, things: Things, selected?: string, turn?: string): NamesPainters {
  const named = namedIn(things, selected, turn);
  // Traps are often set at doors, which their names must not hide.
  const sills = things.doors
    .flatMap(({ segment: [x1, y1, x2, y2] }) => (y1 === y2 ? [[Math.min(x1, x2), y1] as const] : []))
    .filter(([x, y]) => thingAt(things.traps, [x, y - 1]))
    .map(String);
  const bodies = [...named, ...things.stairs].map(rectOf);

  let laidOut: { size: number; tags: Map<(typeof named)[number], NameTag> } | undefined;
  const namesAt = (pen: Pen, zoom: number): NonNullable<typeof laidOut> => {
    const size = zoom < LEGIBLE ? 0 : Math.min(0.3, 12.5 / zoom);
    const measure = { height: PLATE_HEIGHT * size, widthOf: (text: string) => plateWidth(pen, text) * size };
    if (laidOut?.size !== size) laidOut = { size, tags: layOutNames(size > 0 ? named : [], sills, measure) };
    return laidOut;
  };
  return {
    paintLabels(pen, zoom) {
      const inTheWay = [...bodies, ...[...namesAt(pen, zoom).tags.values()].map(({ plate }) => plate)];
      for (const label of things.features.filter((one) => one.kind === 'label')) {
        const at = placeLabel(label.at, plateWidth(pen, label.text) * LABEL_SIZE, LABEL_SIZE, inTheWay);
        paintLabel(pen, palette, { ...label, at });
      }
    },
    paintNames(pen, zoom, isWalking) {
      const { size, tags } = namesAt(pen, zoom);
      for (const [thing, { text, down }] of tags) {
        if (thing.character !== undefined && isWalking(thing.character)) continue;
        const [x, y] = centreOf(thing.at, thing.size);
        write(pen, text, x, y + down, { size, colour: palette.ink, plate: palette.paper });
      }
    },
  };
}
