import { Compass, Crosshair, MapPinOff, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { type Cell, cellDistance } from '../../../board/index.ts';
import { whereIn } from '../../../engine/view/where.ts';
import { pileName } from '../../belongings/pile-name.ts';
import { plays } from '../../characters/cast.ts';
import { IconButton } from '../../ui/button.tsx';
import { toggled } from '../../ui/toggled.ts';
import { heightsNear, stateOf, watchOn, whereIs } from '../describe.ts';
import { wayName, waysIn } from '../exits.ts';
import { cellAt, distanceTo, middleOf } from '../geometry.ts';
import { describeDoor, swingDoor } from '../modes/doors.ts';
import { type Lantern, lanternState } from '../modes/lanterns.ts';
import type { BoardContext } from '../modes/mode.ts';
import type { Grouping } from '../modes/use-grouping.ts';
import type { LanternOrGuard } from '../modes/use-night-tools.ts';
import { middleCellOf, terrainName, terrainState } from '../terrain.ts';

const MOST_LISTED = 30;

interface RowProps {
  name: string;
  detail: string;
  pressed?: boolean;
  onPress(): void;
  children?: ReactNode;
}

function Row({ name, detail, pressed, onPress, children }: RowProps): ReactElement {
  return (
    <li>
      <button type="button" className="grow" aria-pressed={pressed} onClick={onPress}>
        <strong>{name}</strong> <span className="soft">{detail}</span>
      </button>
      {children}
    </li>
  );
}

function Group({ title, children }: { title: string; children: ReactElement[] }): ReactElement | undefined {
  if (children.length === 0) return undefined;
  return (
    <>
      <p className="eyebrow">{title}</p>
      <ul aria-label={title}>{children}</ul>
    </>
  );
}

interface TokenListProps {
  around: BoardContext;
  /** Hands the keyboard to the map, with its cursor on a cell. */
  onPoint(cell: Cell | undefined): void;
  onDoor(door: string): void;
  /** Those that are on show. */
  lights: Lantern[];
  onPick(what: LanternOrGuard): void;
  children: ReactNode;
  /** While several are being selected. */
  grouping?: Grouping;
}

/** All that is on the map, in words, with all that can be done to it. */
export function TokenList({
  around,
  onPoint,
  onDoor,
  lights,
  onPick,
  grouping,
  children,
}: TokenListProps): ReactElement {
  const { table, layout, props } = around;
  const { view, gm, send } = table;
  const { aiming, selected } = props;
  const from = layout.characters.find(({ id }) => id === selected)?.at ?? [0, 0];
  const doors = layout.doors.toSorted((a, b) => distanceTo(from, a.segment) - distanceTo(from, b.segment));
  const lanterns = lights.toSorted((a, b) => cellDistance(from, a.at, 'one') - cellDistance(from, b.at, 'one'));
  const here = new Set(layout.characters.map(({ id }) => id));
  const elsewhere = gm ? Object.entries(view.characters).filter(([id]) => !here.has(id)) : [];
  const take = (id: string, at: Cell | undefined): void => {
    props.onSelect(id);
    onPoint(at);
  };
  const choose = (id: string, at: Cell | undefined): void => {
    if (aiming?.kind === 'character') props.onAimCharacter(id);
    else if (aiming) onPoint(at);
    else if (grouping) grouping.setMembers(toggled(grouping.members, id));
    else props.onSelect(id);
  };
  const pressed = aiming?.kind === 'character' ? aiming.chosen : (grouping?.members ?? [selected]);
  const putDown = async (object: string): Promise<void> => {
    const at = around.pointed ?? cellAt(around.camera.middle);
    await send({ type: 'put-object', object, fields: { scene: layout.scene, at } });
  };
  return (
    <section className="board-plate board-list" aria-label="Tokens">
      {children}
      <Group title="Characters">
        {layout.characters.map(({ id, name, at, ...rest }) => (
          <Row
            key={id}
            name={view.combat?.turn === id ? `${name}, acting now` : name}
            detail={`${stateOf(table, { name, ...rest })}; ${whereIs(around, at, rest.size)}${watchOn(around, { name, at, ...rest })}`}
            pressed={pressed.includes(id)}
            onPress={() => choose(id, at)}
          >
            {plays(view, id) && !aiming && (
              <IconButton icon={Crosshair} label={`${at ? 'Move' : 'Place'} ${name}`} onClick={() => take(id, at)} />
            )}
            {gm && at && rest.player === undefined && layout.stealthy && (
              <IconButton icon={Compass} label={`Turn or direct ${name}`} onClick={() => onPick({ guard: id })} />
            )}
            {gm && at && (
              <IconButton
                icon={MapPinOff}
                label={`Take ${name} off the map`}
                onClick={() => send({ type: 'place', target: id, scene: layout.scene })}
              />
            )}
          </Row>
        ))}
      </Group>
      <Group title="Objects">
        {layout.objects.map(({ id, name, open, at, door }) => (
          <Row
            key={id}
            name={name}
            detail={`${open ? 'open' : 'shut'}; ${door ? 'on a door' : whereIs(around, at)}`}
            onPress={() => props.onOpenObject(id)}
          >
            {gm && !door && (
              <IconButton icon={Crosshair} label={`Put ${name} at the cursor`} onClick={() => putDown(id)} />
            )}
          </Row>
        ))}
      </Group>
      <Group title="On the ground">
        {layout.piles.map((pile) => (
          <Row
            key={pile.id}
            name={pileName(pile)}
            detail={whereIs(around, pile.at)}
            onPress={() => props.onOpenPile(pile.id)}
          />
        ))}
      </Group>
      <Group title="Barriers and zones">
        {layout.terrain.map((one) => (
          <Row
            key={one.id}
            name={terrainName(one)}
            detail={`${terrainState(one)}; ${whereIs(around, middleCellOf(one))}`}
            onPress={() => (one.barrier ? props.onAttackBarrier(one.id) : onPoint(middleCellOf(one)))}
          />
        ))}
      </Group>
      <Group title="Traps">
        {layout.traps.map(({ id, name, at }) => (
          <Row key={id} name={name} detail={whereIs(around, at)} onPress={() => onPoint(at)}>
            {gm && (
              <IconButton
                icon={Trash2}
                label={`Remove ${name}`}
                onClick={() => send({ type: 'remove-trap', trap: id })}
              />
            )}
          </Row>
        ))}
      </Group>
      <Group title="Lanterns, nearest first">
        {lanterns.slice(0, MOST_LISTED).map((lantern) => (
          <Row
            key={lantern.id}
            name="Lantern"
            detail={`${lanternState(table.ruleset.unit, lantern)}; ${whereIs(around, lantern.at)}`}
            onPress={() => onPick({ lantern: lantern.id })}
          />
        ))}
      </Group>
      <Group title="Stairs and exits">
        {waysIn(view.exits, layout.scene).map((way) => (
          <Row
            key={`${way.at}`}
            name={wayName(view, way)}
            detail={whereIs(around, way.at)}
            onPress={() => onPoint(way.at)}
          >
            {gm && (
              <IconButton
                icon={Trash2}
                label={`Remove ${wayName(view, way)}`}
                onClick={() => send({ type: 'erase', exits: [way.id] })}
              />
            )}
          </Row>
        ))}
      </Group>
      <Group title="Heights, nearest first">
        {heightsNear(around, from)
          .slice(0, MOST_LISTED)
          .map(({ id, name, at }) => (
            <Row key={id} name={name} detail={whereIs(around, at)} onPress={() => onPoint(at)} />
          ))}
      </Group>
      <Group title="Doors, nearest first">
        {doors.slice(0, MOST_LISTED).map((door) => (
          <Row
            key={door.id}
            name={describeDoor(door)}
            detail={whereIs(around, cellAt(middleOf(door.segment)))}
            onPress={() => (gm ? onDoor(door.id) : swingDoor(around, door))}
          />
        ))}
      </Group>
      <Group title="In other scenes">
        {elsewhere.map(([id, one]) => (
          <Row
            key={id}
            name={one.name}
            detail={view.scenes[whereIn(view, one) ?? '']?.name ?? ''}
            onPress={() => take(id, undefined)}
          />
        ))}
      </Group>
      <p className="soft">On the map: arrows move the cursor, Enter taps, P pings, + and − zoom, 0 fits.</p>
    </section>
  );
}
