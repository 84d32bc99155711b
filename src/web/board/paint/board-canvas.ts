// The canvases. They are painted a little larger than the screen, and a pan or a pinch only slides and scales them,
// over a rough picture of the whole map. They are painted again when the hand rests, if they no longer cover the view.

import { Konva } from 'konva/lib/Global';
import { Layer } from 'konva/lib/Layer';
import { Shape } from 'konva/lib/Shape';
import { Stage } from 'konva/lib/Stage';
import type { Rect } from '../../../board/index.ts';
import { Camera } from '../camera/camera.ts';
import type { Point } from '../geometry.ts';
import type { Pen } from './ink.ts';

export type Painter = (pen: Pen, zoom: number) => void;

/** The sheets of each canvas. What changes at every frame has one to itself. */
const CANVASES = [
  ['ground'],
  ['darkness', 'fog', 'watch', 'reach'],
  ['heights', 'walls'],
  ['labels', 'captions', 'tokens'],
  ['trailing', 'flying', 'guides', 'visuals'],
] as const;
type Sheet = (typeof CANVASES)[number][number];
const ROUGH_SHEETS: readonly Sheet[] = ['ground', 'darkness', 'fog', 'heights', 'walls'];

/** How much of a screen is painted past each edge. */
const MARGIN = 0.2;
/** Cells painted round the map, for the names and notes of those at its edge. */
const RIM = 2;
const ROUGH_PIXELS = 1024;
const REST_MS = 180;
/** Longer than the gap between two moves, so that no walk stutters for a picture that is out of sight. */
const ROUGH_REST_MS = 1_500;

function intersection([x, y, width, height]: Rect, [left, top, across, down]: Rect): Rect {
  const [fromX, fromY] = [Math.max(x, left), Math.max(y, top)];
  return [fromX, fromY, Math.min(x + width, left + across) - fromX, Math.min(y + height, top + down) - fromY];
}

function part(parent: HTMLElement, className: string): HTMLDivElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className }));
}

export class BoardCanvas {
  readonly camera = new Camera(() => this.slide());
  /** The part of the map's plane that the canvases hold. */
  painted: Rect = [0, 0, 0, 0];
  private paintedZoom = 0;
  private readonly world: HTMLDivElement;
  private readonly rough: HTMLDivElement;
  private readonly roughSheets = new Map<Sheet, HTMLCanvasElement>();
  private readonly staleRough = new Set<Sheet>();
  private readonly stage: Stage;
  private readonly layers = new Map<Sheet, Layer>();
  private readonly painters = new Map<Sheet, Painter>();
  private rest: ReturnType<typeof setTimeout> | undefined;
  private roughRest: ReturnType<typeof setTimeout> | undefined;

  constructor(host: HTMLElement) {
    Konva.pixelRatio = Math.min(2, devicePixelRatio);
    this.world = part(host, 'board-world');
    this.rough = part(this.world, 'board-rough');
    this.stage = new Stage({ container: part(this.world, 'board-stage'), listening: false });
    for (const sheets of CANVASES) {
      const layer = new Layer({ listening: false });
      for (const sheet of sheets) {
        layer.add(new Shape({ sceneFunc: ({ _context }) => this.painters.get(sheet)?.(_context, this.paintedZoom) }));
        this.layers.set(sheet, layer);
      }
      this.stage.add(layer);
    }
    for (const sheet of ROUGH_SHEETS)
      this.roughSheets.set(sheet, this.rough.appendChild(document.createElement('canvas')));
  }

  destroy(): void {
    clearTimeout(this.rest);
    clearTimeout(this.roughRest);
    this.stage.destroy();
    this.world.remove();
  }

  layer(sheet: Sheet): Layer {
    return this.layers.get(sheet) as Layer;
  }

  paint(sheet: Sheet, painter: Painter): void {
    this.painters.set(sheet, painter);
    this.layer(sheet).batchDraw();
    if (!ROUGH_SHEETS.includes(sheet)) return;
    this.staleRough.add(sheet);
    clearTimeout(this.roughRest);
    this.roughRest = setTimeout(() => this.freshenRough(), ROUGH_REST_MS);
  }

  /** Shows a word or a ripple at a place for a moment. CSS animates it, so no canvas is touched. */
  flash(className: string, text: string, [x, y]: Point, ms: number): void {
    const flash = Object.assign(part(this.world, className), { textContent: text });
    flash.style.left = `calc(${x}px * var(--zoom))`;
    flash.style.top = `calc(${y}px * var(--zoom))`;
    setTimeout(() => flash.remove(), ms);
  }

  /** Paints whatever the camera's moves have left wanting. */
  settle(): void {
    clearTimeout(this.rest);
    const { zoom, sees, map } = this.camera;
    const { whole } = this;
    if (zoom !== this.paintedZoom || !this.coversView) {
      const [x, y, width, height] = sees;
      const [across, down] = [width * (1 + 2 * MARGIN), height * (1 + 2 * MARGIN)];
      const fits = whole[2] * whole[3] <= across * down;
      this.frame(fits ? whole : intersection([x - width * MARGIN, y - height * MARGIN, across, down], whole));
    }
    this.rough.style.width = `${map.width * zoom}px`;
    this.rough.style.height = `${map.height * zoom}px`;
  }

  private get whole(): Rect {
    const { width, height } = this.camera.map;
    return [-RIM, -RIM, width + 2 * RIM, height + 2 * RIM];
  }

  private get coversView(): boolean {
    const wanted = intersection(this.camera.sees, this.whole);
    return intersection(wanted, this.painted).every((value, i) => Math.abs(value - (wanted[i] ?? 0)) < 1e-6);
  }

  private frame(rect: Rect): void {
    const { zoom } = this.camera;
    const [left, top] = [Math.floor(rect[0] * zoom), Math.floor(rect[1] * zoom)];
    const [width, height] = [Math.ceil(rect[2] * zoom) + 1, Math.ceil(rect[3] * zoom) + 1];
    this.painted = rect;
    this.paintedZoom = zoom;
    this.stage.scale({ x: zoom, y: zoom }).position({ x: -left, y: -top });
    // Hidden, it is not painted once for its new width and again for its new height.
    this.stage.hide().size({ width, height }).show().draw();
    this.stage.container().style.translate = `${left}px ${top}px`;
    this.world.style.setProperty('--zoom', `${zoom}`);
    this.transform();
  }

  private freshenRough(): void {
    for (const sheet of this.staleRough) this.paintRough(sheet);
    this.staleRough.clear();
  }

  private paintRough(sheet: Sheet): void {
    const { width, height } = this.camera.map;
    const zoom = ROUGH_PIXELS / Math.max(width, height);
    const canvas = this.roughSheets.get(sheet) as HTMLCanvasElement;
    Object.assign(canvas, { width: Math.ceil(width * zoom), height: Math.ceil(height * zoom) });
    const pen = canvas.getContext('2d') as Pen;
    pen.scale(canvas.width / width, canvas.height / height);
    this.painters.get(sheet)?.(pen, zoom);
  }

  private transform(): void {
    const { x, y, zoom } = this.camera;
    // A jump that is settled at once never shows the rough picture.
    if (this.rough.classList.toggle('needed', !this.coversView))
      requestAnimationFrame(() => this.coversView || this.freshenRough());
    this.world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${zoom / this.paintedZoom})`;
  }

  private slide(): void {
    this.transform();
    clearTimeout(this.rest);
    this.rest = setTimeout(() => this.settle(), REST_MS);
  }
}
