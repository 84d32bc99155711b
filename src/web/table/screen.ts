// What this one screen is looking at, as opposed to what is true at the table.

import { createContext, useContext, useEffect, useEffectEvent, useRef, useState } from 'react';
import { isEqual } from '../../engine/base/json.ts';
import type { Offer, Panel } from '../../engine/ruleset/description.ts';
import { aimingOf, commandOf, type Draft, draftOf, isComplete, withCharacter, withOffer } from '../actions/draft.ts';
import { recalled } from '../actions/last-choices.ts';
import { ownDice } from '../actions/real-dice.tsx';
import { hasMap, heroesOf, isAutomatic, playedBy, plays } from '../characters/cast.ts';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { inviteOnArrival } from '../home/my-tables.ts';
import { isAway, scenesToFollow } from '../scenes/following.ts';
import { useUntil } from '../ui/state/use-until.ts';
import type { DialogName } from './dialog-types.ts';

export interface Screen {
  /** The character whose actions are shown: always one that this seat plays. */
  selected: string | undefined;
  panel: Panel | undefined;
  select(character: string): void;
  /** A tap on a character: it becomes the target, or is selected, or shows its sheet. */
  touch(character: string): void;
  /** The action being put together. */
  draft: Draft | undefined;
  setDraft(draft: Draft | undefined): void;
  /** Opens the composer, unless there is nothing to ask; `atOnce` skips what is optional too. */
  begin(offer: Offer, options?: { atOnce?: boolean }): void;
  /** The scene in the middle: the one that this seat follows, or one that the GM is preparing. */
  scene: string | undefined;
  showScene(scene: string | undefined): void;
  dialog: { name: DialogName; subject?: string } | undefined;
  open(name: DialogName, subject?: string): void;
  close(): void;
}

export const ScreenContext = createContext<Screen | undefined>(undefined);

export function useScreen(): Screen {
  const screen = useContext(ScreenContext);
  if (!screen) throw new Error('There is no screen here.');
  return screen;
}

export function useScreenState(): Screen {
  const { view, send } = useTable();
  const turn = view.combat?.turn;
  // A player's screen stays with their own character while an ally takes a turn.
  const acting = view.me.role === 'gm' || !isAutomatic(view, turn) ? turn : undefined;
  const [picked, setPicked] = useUntil<string>(acting);
  const [shown, preview] = useUntil<string>(view.me.scene);
  const [dialog, setDialog] = useState<Screen['dialog']>(inviteOnArrival.value ? { name: 'invite' } : undefined);
  useEffect(() => inviteOnArrival.set(false), []);
  const isAtHand = (id: string | undefined): boolean => id !== undefined && plays(view, id) && !isAway(view, id);
  const hasYetToPick = view.solo !== undefined && heroesOf(view).length === 0;
  const selected = hasYetToPick ? undefined : [picked, acting, playedBy(view)[0]].find(isAtHand);
  const [draft, setDraft] = useUntil<Draft>(`${selected} ${view.me.scene}`);
  const panel = useQuery('panel', selected === undefined ? undefined : { character: selected });
  // An action can be tapped before the panel has caught up with the last one.
  const offer = panel?.offers.find(
    ({ id, command }) => id === draft?.offer.id && isEqual(command, draft.offer.command),
  );
  if (draft && offer && !isEqual(offer, draft.offer)) setDraft(withOffer(draft, offer));
  const scene = shown !== undefined && view.scenes[shown] ? shown : view.me.scene;
  const open: Screen['open'] = (name, subject) => setDialog({ name, subject });

  const follow = (character: string | undefined): void => {
    if (character !== undefined && plays(view, character) && isAway(view, character))
      void send({ type: 'follow', character });
  };
  const pick = (character: string): void => {
    follow(character);
    setPicked(character);
  };
  const showScene: Screen['showScene'] = (other) => {
    const isInPlay = other !== undefined && other !== view.me.scene && scenesToFollow(view).includes(other);
    if (isInPlay) void send({ type: 'follow', scene: other });
    else preview(other);
  };
  // S-12: the screen goes where the turn does, but a reload stays where it was.
  const lastTurn = useRef(acting);
  const followTurn = useEffectEvent(follow);
  useEffect(() => {
    if (lastTurn.current !== acting) followTurn(acting);
    lastTurn.current = acting;
  }, [acting]);

  const touch: Screen['touch'] = (character) => {
    const input = draft && aimingOf(draft);
    if (draft && input && (input.kind === 'character' || input.kind === 'characters')) {
      setDraft(withCharacter(draft, input, character));
    } else if (plays(view, character) && character !== selected) pick(character);
    else open('sheet', character);
  };

  const begin: Screen['begin'] = (offer, { atOnce = false } = {}) => {
    const begun = draftOf(offer, hasMap(view, scene));
    const nothingToAsk = atOnce ? isComplete(begun) : offer.inputs.length === 0;
    const typesDice = view.table.realDice && ownDice.value && offer.command.type !== 'end-turn';
    setDialog(undefined);
    if (nothingToAsk && !offer.confirm && !offer.blocked && !typesDice) void send(commandOf(begun));
    else setDraft(recalled(begun));
  };

  const close = (): void => setDialog(undefined);
  return { selected, panel, select: pick, touch, draft, setDraft, begin, scene, showScene, dialog, open, close };
}
