import { Compass } from 'lucide-react';
import { type CSSProperties, type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { type Body, isPlaced, type Rect } from '../../../board/index.ts';
import { Avatar } from '../../characters/avatar.tsx';
import { alertnessOf, isGuard } from '../../characters/cast.ts';
import { type Pointer, pointersTo, pointerToGoal } from '../camera/pointers.ts';
import { centreOf } from '../geometry.ts';
import type { BoardContext } from '../modes/mode.ts';
import './edge-pointers.css';

/** How far in from its side each of a player's toolbars reaches on a phone, and half a pointer. */
const TOOLBARS = { left: 70, right: 145 };

interface EdgePointersProps {
  around: BoardContext;
  side: string;
  /** Where the hints lead. */
  goals?: Rect[];
}

/**
 * A face at the edge of the screen for each foe beyond it, and a compass if no goal is on it. Out of a fight, only
 * guards are worth a face.
 */
export function EdgePointers({ around, side, goals = [] }: EdgePointersProps): ReactElement[] {
  const { camera, layout, table } = around;
  const { combat, order } = table.view;
  const fighting = new Set(combat ? order.map(({ id }) => id) : []);
  const tokens = layout.characters.filter(isPlaced);
  const foes = tokens
    .filter((one) => one.side !== side && one.health !== 'out')
    .filter((one) => fighting.has(one.id) || (!table.gm && (isGuard(one) || alertnessOf(one) !== 'calm')));
  const pointers = () => {
    const gap: [number, number] = table.gm ? [0, 0] : [TOOLBARS.left, camera.screen.width - TOOLBARS.right];
    const toFoes = pointersTo(camera, foes, tokens, gap);
    return { toFoes, toGoal: pointerToGoal(camera, goals, tokens, toFoes, gap) };
  };
  // A pan that leaves every pointer where it is costs no render.
  useSyncExternalStore(camera.watch, () => {
    const { toFoes, toGoal } = pointers();
    return `${[...toFoes, toGoal].map((one) => [one?.at.map(Math.round), one?.things.length])}`;
  });
  const button = (key: string, what: string, pointer: Pointer<Body>, face: ReactNode): ReactElement => {
    const [{ at, size }] = pointer.things;
    return (
      <button
        key={key}
        type="button"
        className="edge-pointer"
        style={{ left: pointer.at[0], top: pointer.at[1], '--angle': `${pointer.angle}rad` } as CSSProperties}
        aria-label={`Off the screen: ${what}`}
        onClick={() => camera.lookAt(centreOf(at, size))}
      >
        {face}
      </button>
    );
  };
  const { toFoes, toGoal } = pointers();
  const faces = toFoes.map((pointer) => {
    const [foe, ...more] = pointer.things;
    const face = (
      <>
        <Avatar character={foe} />
        {more.length > 0 && <small>+{more.length}</small>}
      </>
    );
    return button(foe.id, `${foe.name}${more.length > 0 ? ` and ${more.length} more` : ''}`, pointer, face);
  });
  return toGoal ? [...faces, button('the goal', 'the way on', toGoal, <Compass className="goal" />)] : faces;
}
