import { type KeyboardEvent, type PointerEvent, type ReactElement, useRef } from 'react';
import { type Crop, MOST_ZOOM, panned, zoomed } from './crop.ts';

interface CropperProps {
  image: HTMLImageElement;
  crop: Crop;
  onChange(change: (crop: Crop) => Crop): void;
}

const STEP = 0.05;
const ZOOM_STEP = 1.15;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};
const ZOOMS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

export function Cropper({ image, crop, onChange }: CropperProps): ReactElement {
  const fingers = useRef(new Map<number, [number, number]>()).current;
  const widest = Math.min(image.width, image.height);
  const share = (pixels: number): string => `${(100 * pixels) / crop.side}%`;
  const zoom = (times: number): void => onChange((old) => zoomed(image, old, times));

  function press({ pointerId, clientX, clientY, currentTarget }: PointerEvent): void {
    currentTarget.setPointerCapture(pointerId);
    fingers.set(pointerId, [clientX, clientY]);
  }

  function drag({ pointerId, clientX: x, clientY: y, currentTarget }: PointerEvent): void {
    const from = fingers.get(pointerId);
    if (!from) return;
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    const span = currentTarget.clientWidth * fingers.size;
    fingers.set(pointerId, [x, y]);
    onChange((old) => panned(image, old, (x - from[0]) / span, (y - from[1]) / span));
    if (other)
      zoom((Math.hypot(x - other[0], y - other[1]) || 1) / (Math.hypot(from[0] - other[0], from[1] - other[1]) || 1));
  }

  function type(event: KeyboardEvent): void {
    const [arrow, times] = [ARROWS[event.key], ZOOMS[event.key]];
    if (arrow) onChange((old) => panned(image, old, ...arrow));
    if (times) zoom(times);
    if (arrow || times) event.preventDefault();
  }

  return (
    <div className="cropper stack">
      <button
        type="button"
        className="crop-frame"
        aria-label="The picture. Arrow keys move it, and plus and minus zoom"
        onPointerDown={press}
        onPointerMove={drag}
        onLostPointerCapture={({ pointerId }) => fingers.delete(pointerId)}
        onWheel={({ deltaY }) => zoom(deltaY < 0 ? ZOOM_STEP : 1 / ZOOM_STEP)}
        onKeyDown={type}
      >
        <img
          src={image.src}
          alt=""
          draggable={false}
          style={{ width: share(image.width), left: share(-crop.left), top: share(-crop.top) }}
        />
      </button>
      <label className="row">
        Zoom
        <input
          className="grow"
          type="range"
          min={1}
          max={MOST_ZOOM}
          step={0.1}
          value={widest / crop.side}
          onChange={({ target: { valueAsNumber } }) =>
            onChange((old) => zoomed(image, old, (valueAsNumber * old.side) / widest))
          }
        />
      </label>
      <p className="soft">Drag to move it, and pinch to zoom. Only what is in the square leaves this device.</p>
    </div>
  );
}
