import { List, LocateFixed, Maximize, Minus, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Cell } from '../../board/index.ts';
import type { SceneMap } from '../../engine/state/kinds.ts';
import { plays } from '../characters/cast.ts';
import type { ConnectedTable } from '../connection/use-table.ts';
import { IconButton } from '../ui/button.tsx';
import { NameBanner } from './acting/name-banner.tsx';
import { EdgePointers } from './controls/edge-pointers.tsx';
import { Legend } from './controls/legend.tsx';
import { PromptBar } from './controls/prompt-bar.tsx';
import { TokenList } from './controls/token-list.tsx';
import { TokenMenu } from './controls/token-menu.tsx';
import { kitOf, Toolbar, ToolFields } from './controls/toolbar.tsx';
import { describeCell } from './describe.ts';
import { cellAt, centreOf, cornersOf, type Point, thingAt } from './geometry.ts';
import { usePointerAndKeys, ZOOM_STEP } from './input/use-pointer-and-keys.ts';
import { useActing } from './layers/use-acting.ts';
import { useGround } from './layers/use-ground.ts';
import { useHeights } from './layers/use-heights.ts';
import { useNight } from './layers/use-night.ts';
import { usePartySight } from './layers/use-party-sight.ts';
import { usePings } from './layers/use-pings.ts';
import { useReach } from './layers/use-reach.ts';
import { usePalette, useScenery } from './layers/use-scenery.ts';
import { useTokens } from './layers/use-tokens.ts';
import { sketchGuides } from './modes/aiming.ts';
import type { BoardContext } from './modes/mode.ts';
import { FIRST_OPTIONS } from './modes/tools.ts';
import { useMode } from './modes/use-mode.ts';
import type { BoardCanvas } from './paint/board-canvas.ts';
import { type Guide, paintGuide } from './paint/guides.ts';
import type { BoardProps } from './props.ts';
import { knownPart, useCamera } from './use-camera.ts';
import { useLayout } from './use-layout.ts';

interface SurfaceProps {
  /** Its view is that of whoever's eyes the map is seen through. */
  table: ConnectedTable;
  props: BoardProps;
  map: SceneMap;
  host: HTMLElement;
  boardCanvas: BoardCanvas;
  /** Nothing can be done but to look. */
  watching: boolean;
  children: ReactNode;
}

/** Paints one scene on the canvas, and lays the controls over it. */
export function Surface({
  table,
  props,
  map,
  host,
  boardCanvas,
  watching,
  children,
}: SurfaceProps): ReactElement | undefined {
  const { view, gm } = table;
  const { scene, selected, aiming, sketch } = props;
  const { camera } = boardCanvas;
  const layout = useLayout(view, scene, map);
  // After dark the ground is painted as by day and then shaded, and all that lies over it takes the dark theme's inks.
  const isDark = layout.surroundings.lighting.ambient !== 'day';
  const palette = usePalette(isDark ? 'dark' : undefined);
  const groundPalette = usePalette(isDark ? 'light' : undefined);
  const [shaded, setShaded] = useState(true);
  const [options, setOptions] = useState(FIRST_OPTIONS);
  const [pointed, setPointed] = useState<Cell>();
  const [byKeyboard, setByKeyboard] = useState(false);
  const [listing, setListing] = useState(false);
  const [menuOf, setMenuOf] = useState<string>();
  const bar = useRef<HTMLDivElement>(null);
  const unattended = view.me.role === 'display' && !gm;

  const around: BoardContext = { table, layout, camera, props, pointed };
  const ping = ([x, y]: Point): void => {
    if (!unattended) table.ping({ scene, at: [x, y] });
  };
  const { mode, tool, setTool, moving, grouping, nightTools, chooseDoor, pick } = useMode(
    around,
    options,
    watching,
    ping,
  );
  const kit = kitOf(tool);

  const character = layout.characters.find(({ id }) => id === selected);
  const own = layout.characters.find(({ player }) => player === view.me.seat);

  const follow = character ?? own;
  const acting = layout.characters.find(({ id }) => id === view.combat?.turn)?.at;
  const targets = aiming?.kind === 'character' ? aiming.chosen : [];
  const aimed = [
    ...layout.characters.flatMap((one) => (targets.includes(one.id) ? cornersOf(one) : [])),
    ...(sketch?.paths.flatMap(({ cells }) => cells.slice(-1)) ?? []),
  ];

  const closeIn = useCamera(boardCanvas, host, {
    layout,
    follow,
    acting,
    isFighting: view.combat !== undefined,
    aimed,
    close: !gm,
    hasPicked: !gm && selected !== undefined,
    unattended,
  });
  const goals = layout.live && !view.combat ? view.story.goals : undefined;
  const loading = useGround(boardCanvas, groundPalette, layout);
  useScenery(boardCanvas, {
    layout,
    palette,
    entrance: view.scenes[scene]?.entrance,
    partySight: usePartySight(view, layout, kit === 'fog'),
    tracing: kit === 'drawing',
    reach: useReach(around, moving),
    goals,
  });
  const { lights, guard: singled, rerouting } = nightTools;
  const played = useActing(boardCanvas, view, layout, gm && watching);
  useNight(boardCanvas, { view, layout, palette, lights, shaded, singled, rerouting, acting: played });
  useHeights(boardCanvas, palette, view, layout, table.ruleset.unit);
  useTokens(boardCanvas, palette, view, layout, played, watching || grouping ? undefined : selected);
  usePings(boardCanvas, view, layout, unattended);

  const point = (at: Point | undefined, keyboard: boolean): void => {
    // A mouse over the map matters only to a tool or an aim, and else should cost nothing.
    const cell = at && (keyboard || !(moving || grouping || kit === 'night' || singled)) ? cellAt(at) : undefined;
    setPointed((old) => (`${old}` === `${cell}` ? old : cell));
    setByKeyboard(keyboard);
    mode.hover?.(at);
  };
  const leaveTool = tool === 'move' ? undefined : () => setTool('move');
  const leave = aiming ? props.onStopAiming : leaveTool;
  const menu = (at: Point | undefined): boolean => {
    const token = at && !watching && !aiming && tool === 'move' ? thingAt(layout.characters, cellAt(at)) : undefined;
    setMenuOf(token?.id);
    return token !== undefined;
  };
  const withMenu = layout.characters.find(({ id, at }) => id === menuOf && at);
  usePointerAndKeys(host, around, { mode, home: character?.at, point, ping, menu, leave });

  const cursor: Guide[] = byKeyboard && pointed ? [{ kind: 'rect', tone: 'ink', rect: [...pointed, 1, 1] }] : [];
  const guides = JSON.stringify([...mode.guides, ...sketchGuides(around), ...cursor]);
  useEffect(() => {
    const shown: Guide[] = JSON.parse(guides);
    boardCanvas.paint('guides', (pen, zoom) => {
      for (const guide of shown) paintGuide(pen, palette, guide, zoom);
    });
  }, [boardCanvas, palette, guides]);

  const banner = played.named && (
    <NameBanner key={played.named.at} visual={played.named.visual} onEnd={played.dropName} />
  );
  if (unattended) return banner;
  const pointFromList = (cell: Cell | undefined): void => {
    setTool('move');
    setListing(false);
    point(cell && centreOf(cell), true);
    host.focus();
  };
  const pickFromList: typeof pick = (what) => {
    setListing(false);
    pick(what);
    bar.current?.focus();
  };
  const unplaced = moving && !character?.at ? character : undefined;
  const invitation =
    unplaced && selected && plays(view, selected) ? { text: `Tap the map to place ${unplaced.name}.` } : undefined;
  const fogIsOff = kit === 'fog' && !view.scenes[scene]?.fog;
  return (
    <>
      {banner}
      {!props.picking && <EdgePointers around={around} side={follow?.side ?? 'party'} goals={goals} />}
      {withMenu && (
        <TokenMenu key={menuOf} around={around} character={withMenu} host={host} onClose={() => setMenuOf(undefined)} />
      )}
      {!watching && !aiming && <Toolbar scene={scene} tool={tool} onTool={setTool} />}
      <div className="board-corner">
        <fieldset className="board-plate" aria-label="Map view">
          {children}
          <IconButton
            className="board-spare"
            icon={Minus}
            label="Zoom out"
            data-repeats
            onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
          />
          <IconButton
            className="board-spare"
            icon={Plus}
            label="Zoom in"
            data-repeats
            onClick={() => camera.zoomBy(ZOOM_STEP)}
          />
          {follow?.at && <IconButton icon={LocateFixed} label="Close in on the action" onClick={closeIn} />}
          <IconButton icon={Maximize} label="Fit the map" onClick={() => camera.fit(knownPart(layout))} />
          {!watching && (
            <IconButton icon={List} label="Token list" aria-pressed={listing} onClick={() => setListing(!listing)} />
          )}
        </fieldset>
        {listing && !watching && (
          <TokenList
            around={around}
            onPoint={pointFromList}
            onDoor={chooseDoor}
            lights={lights}
            onPick={pickFromList}
            grouping={grouping}
          >
            {layout.stealthy && <Legend shaded={shaded} onChange={setShaded} />}
          </TokenList>
        )}
      </div>
      <PromptBar
        ref={bar}
        prompt={fogIsOff ? { text: 'With the fog off, players see the whole map.' } : (mode.prompt ?? invitation)}
        camera={camera}
        onCancel={mode.cancel}
      >
        <ToolFields tool={tool} map={map} options={options} onChange={setOptions} />
      </PromptBar>
      {loading && (
        <p className="board-plate board-loading" role="status">
          Loading the map…
        </p>
      )}
      <p className="visually-hidden" aria-live="polite">
        {byKeyboard && pointed && describeCell(around, pointed)}
      </p>
    </>
  );
}
