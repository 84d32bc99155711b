import { type CSSProperties, type ReactElement, useSyncExternalStore } from 'react';
import { isPlaced } from '../../../board/index.ts';
import { Avatar } from '../../characters/avatar.tsx';
import { alertnessOf, isGuard } from '../../characters/cast.ts';
import { pointersTo } from '../camera/pointers.ts';
import { centreOf } from '../geometry.ts';
import type { BoardContext } from '../modes/mode.ts';
import './foe-pointers.css';

/** How far in from its side each of a player's toolbars reaches on a phone, and half a pointer. */
const TOOLBARS = { left: 70, right: 145 };

/** A face at the edge of the screen for each foe beyond it. Out of a fight, only guards are worth one. */
export function FoePointers({ around, side }: { around: BoardContext; side: string }): ReactElement[] {
  const { camera, layout, table } = around;
  const { combat, order } = table.view;
  const fighting = new Set(combat ? order.map(({ id }) => id) : []);
  const tokens = layout.characters.filter(isPlaced);
  const foes = tokens
    .filter((one) => one.side !== side && one.health !== 'out')
    .filter((one) => fighting.has(one.id) || (!table.gm && (isGuard(one) || alertnessOf(one) !== 'calm')));
  const pointers = () =>
    pointersTo(camera, foes, tokens, table.gm ? undefined : [TOOLBARS.left, camera.screen.width - TOOLBARS.right]);
  // A pan that leaves every pointer where it is costs no render.
  useSyncExternalStore(
    camera.watch,
    () => `${pointers().map(({ at, things }) => [at.map(Math.round), things.length])}`,
  );
  return pointers().map(({ things: [foe, ...more], at: [left, top], angle }) => (
    <button
      key={foe.id}
      type="button"
      className="foe-pointer"
      style={{ left, top, '--angle': `${angle}rad` } as CSSProperties}
      aria-label={`Off the screen: ${foe.name}${more.length > 0 ? ` and ${more.length} more` : ''}`}
      onClick={() => camera.lookAt(centreOf(foe.at, foe.size))}
    >
      <Avatar character={foe} />
      {more.length > 0 && <small>+{more.length}</small>}
    </button>
  ));
}
