import { Contact, Copy, Eye, EyeOff, HeartPulse, type LucideIcon, MapPinOff, Radio, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Offer } from '../../../engine/ruleset/description.ts';
import { draftOf, withCharacter } from '../../actions/draft.ts';
import { OfferIcon } from '../../actions/offer-icon.tsx';
import { useScreen } from '../../table/screen.ts';
import { Button } from '../../ui/button.tsx';
import { centreOf } from '../geometry.ts';
import type { BoardContext } from '../modes/mode.ts';
import type { Layout } from '../use-layout.ts';
import './token-menu.css';

interface TokenMenuProps {
  around: BoardContext;
  character: Layout['characters'][number];
  /** The map: the menu is placed by it, and gives the keyboard back to it. */
  host: HTMLElement;
  onClose(): void;
}

interface Item {
  label: string;
  icon?: LucideIcon;
  /** Drawn with its own icon. */
  offer?: Offer;
  drastic?: boolean;
  run(): void;
}

const MOST_ATTACKS = 2;
/** Pixels kept from the token, and from the window's edge. */
const GAP = 6;

function useItems(
  { table: { view, gm, send, ping }, layout }: BoardContext,
  character: TokenMenuProps['character'],
): Item[] {
  const { selected, panel, setDraft, open } = useScreen();
  const { id: target, gmOnly, side, health, at = [0, 0], size } = character;
  const isFoe = selected !== undefined && view.characters[selected]?.side !== side && health !== 'out';
  const attacks = (isFoe ? (panel?.offers ?? []) : []).flatMap((offer): Item[] => {
    const input = offer.inputs.find(({ kind }) => kind === 'character' || kind === 'characters');
    if (!offer.attack || !offer.primary || !input) return [];
    const run = () => setDraft(withCharacter(draftOf(offer, true), input, target));
    return [{ label: `Attack with ${offer.label}`, offer, run }];
  });
  const [x, y] = centreOf(at, size);
  const point: Item = { label: 'Point here', icon: Radio, run: () => ping({ scene: layout.scene, at: [x, y] }) };
  const rulings: Item[] = [
    { label: 'Hurt or heal', icon: HeartPulse, run: () => open('vitals', target) },
    { label: 'Duplicate', icon: Copy, run: () => send({ type: 'duplicate-character', target }) },
    {
      label: gmOnly ? 'Show to players' : 'Hide from players',
      icon: gmOnly ? Eye : EyeOff,
      run: () => send({ type: 'set', target, sheet: { gmOnly: !gmOnly } }),
    },
    { label: 'Take off the map', icon: MapPinOff, run: () => send({ type: 'place', target, scene: layout.scene }) },
    { label: 'Remove', icon: Trash2, drastic: true, run: () => send({ type: 'remove-character', target }) },
  ];
  const sheet: Item = { label: 'Sheet', icon: Contact, run: () => open('sheet', target) };
  // A ping would show everyone where a hidden token is.
  const isSecret = gmOnly || character.conditions.includes('hidden');
  return [sheet, ...attacks.slice(0, MOST_ATTACKS), ...(isSecret ? [] : [point]), ...(gm ? rulings : [])];
}

/** What can be done with one token. It opens beside it, so the finger that held the token is not over an item. */
export function TokenMenu({ around, character, host, onClose }: TokenMenuProps): ReactElement {
  const items = useItems(around, character);
  const ref = useRef<HTMLDivElement>(null);
  const place = useEffectEvent((menu: HTMLElement) => {
    const { x, y, zoom } = around.camera;
    const { at = [0, 0], size = 1 } = character;
    const board = host.getBoundingClientRect();
    const [left, top] = [board.left + x + at[0] * zoom, board.top + y + at[1] * zoom];
    const right = left + size * zoom + GAP;
    const fitsRight = right + menu.offsetWidth + GAP <= innerWidth;
    menu.style.left = `${Math.max(GAP, fitsRight ? right : left - GAP - menu.offsetWidth)}px`;
    menu.style.top = `${Math.max(GAP, Math.min(top, innerHeight - menu.offsetHeight - GAP))}px`;
  });
  useLayoutEffect(() => {
    const menu = ref.current;
    if (!menu) return;
    menu.showPopover();
    place(menu);
    menu.querySelector('button')?.focus({ preventScroll: true });
  }, []);

  // A popover's own dismissal would take the end of the long press for a tap outside.
  const dismiss = useEffectEvent(({ target }: Event) => ref.current?.contains(target as Node) || onClose());
  useEffect(() => {
    const stopped = new AbortController();
    for (const type of ['pointerdown', 'wheel'])
      addEventListener(type, (event) => dismiss(event), { capture: true, signal: stopped.signal });
    return () => stopped.abort();
  }, []);

  const close = (): void => {
    host.focus({ preventScroll: true });
    onClose();
  };
  const press = (event: KeyboardEvent): void => {
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const now = buttons.indexOf(event.target as HTMLButtonElement);
    const next = ({ ArrowDown: now + 1, ArrowUp: now - 1, Home: 0, End: -1 } as Record<string, number>)[event.key];
    if (next !== undefined) buttons.at(next % buttons.length)?.focus();
    else if (event.key === 'Escape' || event.key === 'Tab') close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <div
      ref={ref}
      className="token-menu"
      popover="manual"
      role="menu"
      aria-label={character.name}
      onKeyDown={press}
      onContextMenu={(event) => event.preventDefault()}
    >
      <b aria-hidden>{character.name}</b>
      {items.map(({ label, icon, offer, drastic, run }) => (
        <Button
          key={label}
          role="menuitem"
          look="quiet"
          className={drastic ? 'danger' : undefined}
          icon={icon}
          onClick={() => {
            close();
            run();
          }}
        >
          {offer && <OfferIcon offer={offer} />}
          {label}
        </Button>
      ))}
    </div>
  );
}
