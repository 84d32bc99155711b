// The board's ordinary mode: what a tap or a drag does when no tool is chosen and nothing is being aimed.
//
// A move takes two steps. A tap on a cell, or a drag of a token, makes a `Plan`, whose route and cost are drawn from
// this seat's view. A second tap, the prompt's button or the drop sends it, and the server then plans the route that
// counts. A player's tap on a door or object out of reach plans a walk to it, with an `Errand` to run on arrival. The
// GM's plan is `free`, a placing with no rule, except for whoever's turn it is or where the game's movement always
// binds; Shift during a drag swaps the two. Among guards or in the dark, a player's move that would be seen or heard
// is not sent until they have been shown so.

import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Body, type Cell, covers, isAllOnBoard, isOnBoard, isPlaced, sameCell } from '../../../board/index.ts';
import type { Band, Command } from '../../../engine/ruleset/description.ts';
import type { View } from '../../../engine/view/types.ts';
import { pileName } from '../../belongings/pile-name.ts';
import { isAsked, isFollowing, isFriend, plays } from '../../characters/cast.ts';
import { useAnswer } from '../../connection/use-query.ts';
import { useConnection } from '../../connection/use-table.ts';
import { waysIn } from '../exits.ts';
import { cellAt, type Point, thingAt } from '../geometry.ts';
import type { Guide } from '../paint/guides.ts';
import { barrierAt } from '../terrain.ts';
import type { Layout } from '../use-layout.ts';
import { cheapestOf, placesOver, type Walk, type Walker, walkTo } from '../walking.ts';
import { type Climbing, climbingTo } from './climbing.ts';
import { doorAt, doorAtHand, doorPrompt, isWorthPeeking, peekThrough, standsBefore, swingDoor } from './doors.ts';
import { canHandle, doorOnTheWay, type Errand, type Fixture, placeBeside } from './errands.ts';
import type { Drag } from './mode.ts';
import { type BoardContext, diagonalsOf, type Mode, type Prompt } from './mode.ts';
import { type Plan, showPlan } from './plan.ts';
import { isRisky } from './risk-guides.ts';
import { taking, withStairsAtHand } from './stairs.ts';

const NO_BANDS: Band[] = [];

/** The rest of a walk lapses with a fight, a talk or the ending, or if an answer or another device has finished it. */
function hasLapsed({ combat, story, characters }: View, { character, to }: Plan): boolean {
  const at = characters[character]?.at;
  return Boolean(combat || story.card || story.ending || !at || sameCell(at, to));
}

export interface Moving extends Mode {
  /** A move is being dragged or waits to be confirmed. */
  planning: boolean;
  /** The selected token has just been tapped, or is under the mouse. */
  poised: boolean;
  chooseDoor(door: string): void;
  /** Plans the walk to something, to run an errand there. */
  walkTo(fixture: Fixture, errand: Errand): void;
  isHeadedFor(cell: Cell): boolean;
}

/** Selecting, moving and placing tokens, and handling doors and objects. */
export function useMoving(around: BoardContext): Moving {
  const { table, layout, props } = around;
  const { view, gm, send } = table;
  const { state } = useConnection();
  const [kept, setPlan] = useState<Plan>();
  const [doorId, setDoorId] = useState<string>();
  const [carried, setCarried] = useState<Cell>();
  const [tapped, setTapped] = useState<string>();
  const [hovering, setHovering] = useState(false);
  if (kept?.resumed && hasLapsed(view, kept)) setPlan(undefined);
  const isHeld = kept?.resumed && isAsked(view);
  const plan = kept?.dragging || (kept?.character === props.selected && !isHeld) ? kept : undefined;
  const door = layout.doors.find(({ id }) => id === doorId);
  const bands = props.panel?.bands ?? NO_BANDS;
  const diagonals = diagonalsOf(table);

  const walkerOf = (id: string | undefined): Walker | undefined => {
    const character = layout.characters.find((one) => one.id === id);
    return character && layout.live ? { layout, character, diagonals } : undefined;
  };
  const walkOf = ({ character, to }: Plan): Walk | undefined => {
    const walker = walkerOf(character);
    return walker && walkTo(walker, to, bands);
  };
  /** The GM's hand needs no walking. */
  const own = gm ? undefined : walkerOf(props.selected);
  const walk = plan && walkOf(plan);
  const climbingOf = (done: Plan, way = walkOf(done)): Climbing | undefined => {
    const walker = layout.board.relief && !done.errand ? walkerOf(done.character) : undefined;
    return walker && climbingTo(around, walker, done.to, bands, way);
  };
  const climbing = plan && !plan.dragging ? climbingOf(plan, walk) : undefined;
  const bodyOf = ({ character, to }: Plan): Body => ({ at: to, size: view.characters[character]?.size });

  const moveOf = (done: Plan, way = walkOf(done)): Command => ({
    type: 'move',
    actor: done.character,
    to: done.to,
    ...(way?.band ?? bands.at(-1))?.fields,
  });
  const isSneaking = view.characters[plan?.character ?? '']?.conditions.includes('hidden');
  const isForeseen = plan && walk && !plan.free && (layout.stealthy || isSneaking);
  const foreseen = useAnswer('preview', isForeseen ? { command: moveOf(plan, walk) } : undefined).result;

  const cancel = (): void => {
    setPlan(undefined);
    setDoorId(undefined);
    setCarried(undefined);
    setTapped(undefined);
  };
  const carryOut = async (done: Plan): Promise<void> => {
    const { character, to, errand } = done;
    cancel();
    const reply = await send(
      done.free ? { type: 'place', target: character, scene: layout.scene, at: to } : moveOf(done),
    );
    const now = state.value?.view;
    const at = now?.characters[character]?.at;
    if (!reply || !at) return;
    if (sameCell(at, to)) errand?.run();
    // A guard or the story has stopped them on the way. The rest is shown with its risks, to be walked for one tap.
    else if (now.solo) setPlan((newer) => newer ?? { character, to, errand, free: false, resumed: true });
  };
  /** Walks to the foot of a climb, and goes on from there. */
  const climb = ({ character }: Plan, { from }: Climbing, errand: Errand): void => {
    const at = view.characters[character]?.at;
    cancel();
    if (at && sameCell(at, from)) errand.run();
    // As after a drag, the walk's risks have yet to be shown.
    else confirm({ character, to: from, free: false, errand, dragging: true });
  };
  const confirm = (done: Plan): void => {
    const way = done.free || walkOf(done) ? undefined : climbingOf(done);
    if (way) {
      // A drag that ends on a roof only offers the climb.
      if (done.dragging || !way.errands[0]) setPlan({ ...done, dragging: false });
      else climb(done, way, way.errands[0]);
      return;
    }
    const isUnseen = done.dragging || (!foreseen && !done.hasty);
    if (!gm && layout.stealthy && isUnseen && walkOf(done)) setPlan({ ...done, dragging: false, hasty: true });
    else void carryOut(done);
  };
  const settle = useEffectEvent(() => {
    if (plan && isRisky(foreseen?.sketch)) setPlan({ ...plan, hasty: false });
    else if (plan) void carryOut(plan);
  });
  const isDue = plan?.hasty && foreseen !== undefined;
  useEffect(() => {
    if (isDue) settle();
  }, [isDue]);
  /** Plans the walk, which a second tap confirms. */
  const goFor = ({ character }: Walker, to: Cell, errand: Errand): void => {
    if (plan?.errand && sameCell(plan.to, to)) confirm(plan);
    else setPlan({ character: character.id, to, free: false, errand });
  };
  /** Does it now if it is in reach, and otherwise plans the walk. */
  const seeTo = (fixture: Fixture, errand: Errand): void => {
    const isFar = own && isPlaced(own.character) && !canHandle(layout, own.character, fixture);
    // Among guards, a door is not flung open from the side without the chance to peek.
    const isRash = own && !gm && !view.combat && layout.stealthy && 'segment' in fixture && errand.or;
    const to = isFar || (isRash && !doorAtHand(around, own.character)) ? placeBeside(own, fixture, bands) : undefined;
    if (own && to) goFor(own, to, errand);
    else errand.run();
  };
  const swinging = (one: Layout['doors'][number]): Errand => ({
    label: one.state === 'open' ? 'Move and close' : 'Move and open',
    run: () => swingDoor(around, one),
    or:
      own && isWorthPeeking(around, own.character, one)
        ? { label: 'Move and peek', run: () => peekThrough(around, own.character.id, one) }
        : undefined,
  });
  /** The GM goes by the rules only for whoever's turn it is, or where the game's bands bind. */
  const isBound = (id: string): boolean =>
    view.combat?.turn === id || (id === props.selected && bands.some(({ binding }) => binding));
  const isFree = (id: string): boolean => gm && !(layout.live && isBound(id));

  /** A tap on one scene's map never takes a character out of another. */
  const isAtHand = (id: string): boolean => plays(view, id) && layout.characters.some((one) => one.id === id);

  /** A large body goes only as far as it must to cover the tapped cell. */
  function planOver(id: string, cell: Cell): Plan {
    const [free, walker] = [isFree(id), walkerOf(id)];
    const character = layout.characters.find((one) => one.id === id);
    const places = character ? placesOver(layout, character, cell) : [];
    const cheapest = walker && !free && places.length > 1 ? cheapestOf(walker, places, bands) : undefined;
    return { character: id, to: cheapest ?? places[0] ?? cell, free };
  }

  /** A tap behind a shut door plans the walk to that door. Whoever stands before it is offered it already. */
  function headFor(next: Plan): void {
    const shut = own && !walkOf(next) && !climbingOf(next) ? doorOnTheWay(own, next.to, bands) : undefined;
    if (own && shut && standsBefore(own.character, shut)) return;
    const to = own && shut && placeBeside(own, shut, bands);
    if (to) goFor(own, to, swinging(shut));
    else setPlan(next);
  }

  /** Stairs on a roof are first of all a place to climb to. */
  const isOnFoot = (walker: Walker, fixture: Fixture): boolean =>
    isPlaced(walker.character) &&
    (canHandle(layout, walker.character, fixture) || placeBeside(walker, fixture, bands) !== undefined);

  /** Outside a fight, a player who taps a stranger across the room means to go and meet them. */
  const isWorthApproaching = ({ id, side, at }: Layout['characters'][number]): boolean => {
    if (!own || !isPlaced(own.character) || !at || view.combat || plays(view, id) || isFriend(view, side)) return false;
    return !canHandle(layout, own.character, { at }) && placeBeside(own, { at }, bands) !== undefined;
  };

  function tap(point: Point): void {
    const cell = cellAt(point);
    const tappedDoor = doorAt(around, point);
    // Allies who follow step out of the way, so a tap on one is meant for the floor.
    const inTheWay = layout.characters.filter((one) => one.id === props.selected || !isFollowing(one));
    const [character, object] = [thingAt(inTheWay, cell), thingAt(layout.objects, cell)];
    // While a move is being planned, a pile is only floor, so that it can be stood on.
    const pile = plan && !plan.errand ? undefined : thingAt(layout.piles, cell);
    const way = thingAt(waysIn(view.exits, layout.scene), cell);
    const barrier = barrierAt(layout.terrain, point, around.camera.zoom);
    cancel();
    if (barrier) props.onAttackBarrier(barrier.id);
    else if (tappedDoor && gm && tappedDoor !== door) setDoorId(tappedDoor.id);
    else if (tappedDoor) seeTo(tappedDoor, swinging(tappedDoor));
    else if (character?.health === 'out' && !plays(view, character.id)) {
      const or = {
        label: 'Move and drag',
        run: () => send({ type: 'drag', actor: props.selected, target: character.id }),
      };
      seeTo({ at: cell }, { label: `Move to ${character.name}`, run: () => props.onSelect(character.id), or });
    } else if (character && isWorthApproaching(character)) {
      const instead = { label: 'Look', run: () => props.onSelect(character.id) };
      seeTo({ at: cell }, { label: `Go to ${character.name}`, run: () => {}, instead });
    } else if (character) {
      if (character.id === props.selected && character.id !== tapped) setTapped(character.id);
      props.onSelect(character.id);
    } else if (object)
      seeTo({ at: cell }, { label: `Move to ${object.name}`, run: () => props.onOpenObject(object.id) });
    else if (pile) seeTo({ at: cell }, { label: `Move to ${pileName(pile)}`, run: () => props.onOpenPile(pile.id) });
    else if (way && own && isOnFoot(own, way)) seeTo(way, taking(around, own.character.id, way));
    else if (plan && covers(bodyOf(plan), cell)) confirm(plan);
    else if (props.selected && isAtHand(props.selected) && isOnBoard(layout.board, cell)) {
      headFor(planOver(props.selected, cell));
    }
  }

  function grabObject(object: string): Drag {
    return {
      move: (point) => setCarried(cellAt(point)),
      drop(point) {
        cancel();
        if (isOnBoard(layout.board, cellAt(point)))
          void send({ type: 'put-object', object, fields: { at: cellAt(point) } });
      },
      cancel,
    };
  }

  function grab(start: Point): Drag | undefined {
    const from = cellAt(start);
    const [character, object] = [thingAt(layout.characters, from), thingAt(layout.objects, from)];
    if (!character) return gm && object ? grabObject(object.id) : undefined;
    if (!plays(view, character.id)) return undefined;
    const { id, at = from } = character;
    // It is held by whichever of its cells was grabbed.
    const placeUnder = ([x, y]: Cell): Cell => [x + at[0] - from[0], y + at[1] - from[1]];
    if (id !== props.selected) props.onSelect(id);
    const planAt = (point: Point, shift: boolean): Plan => ({
      character: id,
      to: placeUnder(cellAt(point)),
      dragging: true,
      free: gm && layout.live ? latest.current.isFree(id) !== shift : gm,
    });
    return {
      move(point, shift) {
        const next = planAt(point, shift);
        setPlan((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
      },
      drop(point, shift) {
        const next = planAt(point, shift);
        if (sameCell(next.to, at) || !isAllOnBoard(layout.board, bodyOf(next))) cancel();
        else latest.current.confirm(next);
      },
      cancel,
    };
  }
  // A drag outlives the render that began it, and the dragged character's bands arrive meanwhile.
  const latest = useRef({ confirm, isFree });
  latest.current = { confirm, isFree };

  let guides: Guide[] = carried ? [{ kind: 'rect', tone: 'ally', rect: [...carried, 1, 1] }] : [];
  let prompt: Prompt | undefined = door && doorPrompt(around, door);
  if (door) guides = [{ kind: 'line', tone: 'accent', points: door.segment }];
  if (plan) ({ guides, prompt } = showPlan(around, plan, { walk, climbing, foreseen }, { confirm, climb }));
  if (!plan && own) prompt = doorAtHand(around, own.character);
  const selected = plan || door ? undefined : walkerOf(props.selected);
  if (selected) prompt = withStairsAtHand(around, selected, prompt);
  const isSelectedAt = (point: Point): boolean => thingAt(layout.characters, cellAt(point))?.id === props.selected;
  const chooseDoor = (id: string): void => {
    cancel();
    setDoorId(id);
  };
  return {
    guides,
    prompt,
    tap,
    grab,
    chooseDoor,
    walkTo: seeTo,
    isHeadedFor: (cell) => plan !== undefined && covers(bodyOf(plan), cell),
    hover: (point) => setHovering(point !== undefined && isSelectedAt(point)),
    poised: hovering || (tapped !== undefined && tapped === props.selected),
    planning: plan?.free === false,
    cancel: plan || door ? cancel : undefined,
  };
}
