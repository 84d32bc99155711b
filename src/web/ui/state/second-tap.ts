// A button often puts something else under the finger: the next turn, the next question, "Really remove?", or the map
// behind a dialog. So the second half of a double tap on a button is dropped, whatever it lands on, and so is a key
// that is held down. A button that is meant to be drummed on, such as a stepper, is marked `data-repeats`.

/** Two presses closer together than this are one slip. */
export const DOUBLE_TAP_MS = 400;
const NEAR_PIXELS = { touch: 30, mouse: 6 };
const HELD_KEYS = ['Enter', ' ', 'Escape'];
const TEXT_INPUT = 'input:not([type=checkbox], [type=radio], [type=file])';

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function dropSecondTaps(): void {
  /** The last click that went through, if it was on a button. */
  let first: { button: Element; at: number; x: number; y: number } | undefined;
  /** The pointer that is down is a second tap. */
  let dropping = false;
  /** The map, if the last press began on it. */
  let map: Element | null = null;
  const isSoon = ({ timeStamp }: Event): boolean => first !== undefined && timeStamp - first.at < DOUBLE_TAP_MS;
  const listen = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
    window.addEventListener(type, hear, { capture: true });

  // The map acts on pointers rather than clicks, and a phone does not always count its taps.
  listen('pointerdown', (event) => {
    const kind = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    const near =
      first !== undefined && Math.hypot(event.clientX - first.x, event.clientY - first.y) < NEAR_PIXELS[kind];
    dropping = near && isSoon(event) && (kind === 'touch' || !closest(event, 'button, label, input, summary, a'));
    map = closest(event, '[role=application]');
    if (dropping) drop(event);
  });
  listen('pointerup', (event) => dropping && drop(event));

  listen('click', (event) => {
    const button = closest(event, 'button:not([data-repeats])');
    // `detail` counts a mouse's clicks, at the pace that the person has set in their system. It is 0 for a key.
    const { detail } = event;
    const second =
      detail === 0
        ? button === first?.button && button === document.activeElement && isSoon(event)
        : dropping || (first !== undefined && (detail === 2 || (detail > 2 && isSoon(event))));
    // A phone clicks after the finger has lifted, by when the map may have put a button there.
    const isStray = detail > 0 && map !== null && closest(event, '[role=application]') !== map;
    map = null;
    if (second || isStray) drop(event);
    else first = button ? { button, at: event.timeStamp, x: event.clientX, y: event.clientY } : undefined;
  });

  listen('keydown', (event) => {
    if (!event.repeat || !HELD_KEYS.includes(event.key)) return;
    const writes = closest(event, event.key === ' ' ? `textarea, ${TEXT_INPUT}` : 'textarea');
    if (event.key === 'Escape' || !(writes || closest(event, '[data-repeats]'))) drop(event);
  });
}
