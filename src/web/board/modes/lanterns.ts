// What can be done with a light on the map.

import { Minus, Plus } from 'lucide-react';
import { isPlaced } from '../../../board/index.ts';
import type { Command } from '../../../engine/ruleset/description.ts';
import { plays } from '../../characters/cast.ts';
import { lengthOf, type Unit } from '../lengths.ts';
import type { Layout } from '../use-layout.ts';
import { canHandle } from './errands.ts';
import type { BoardContext, Prompt, PromptButton } from './mode.ts';
import type { Moving } from './use-moving.ts';

export type Lantern = Layout['lights'][number];

export function lanternState(unit: Unit, { out, radius }: Lantern): string {
  return out ? 'out' : `lights ${lengthOf(unit, radius)}`;
}

function gmButtons({ table }: BoardContext, { id, radius, out }: Lantern): PromptButton[] {
  const edit = (fields: object) => (): unknown => table.send({ type: 'edit-light', light: id, ...fields });
  const resized = (by: number): object => ({ radius: Math.max(1, Math.round(radius) + by) });
  return [
    { label: 'Smaller', icon: Minus, stepper: true, run: edit(resized(-1)) },
    { label: 'Larger', icon: Plus, stepper: true, run: edit(resized(1)) },
    { label: out ? 'Light' : 'Put out', run: edit({ out: !out }) },
    { label: 'Remove', run: () => table.send({ type: 'erase', lights: [id] }) },
  ];
}

function playerButtons(around: BoardContext, { at, out }: Lantern, moving: Moving): PromptButton[] {
  const { table, layout, props } = around;
  const actor = layout.characters.find(({ id }) => id === props.selected && plays(table.view, id));
  if (!isPlaced(actor)) return [];
  const command: Command = { type: out ? 'relight' : 'put-out', actor: actor.id, at };
  const errand = { label: out ? 'Move and light' : 'Move and put out', run: () => table.send(command) };
  if (canHandle(layout, actor, { at })) return [{ label: out ? 'Light' : 'Put out', primary: true, run: errand.run }];
  const walk = { label: 'Go to it', primary: true, run: () => moving.walkTo({ at }, errand) };
  if (out) return [walk];
  // A throw can miss and be heard, so it goes by way of the composer, which shows both.
  const label = 'Throw at the lantern';
  const offer = { id: `put-out:${at}`, label, group: '', icon: 'throw', verb: 'put-out', confirm: true } as const;
  return [walk, { label: 'Throw at it', run: () => props.onBegin({ ...offer, command, inputs: [] }) }];
}

/** `done` is called once a player has chosen; the GM usually has more to change. */
export function lanternPrompt(around: BoardContext, lantern: Lantern, moving: Moving, done: () => void): Prompt {
  const { gm, ruleset } = around.table;
  const closing = (button: PromptButton): PromptButton => ({
    ...button,
    run() {
      done();
      button.run();
    },
  });
  return {
    text: `Lantern: ${lanternState(ruleset.unit, lantern)}`,
    about: lantern.at,
    buttons: gm ? gmButtons(around, lantern) : playerButtons(around, lantern, moving).map(closing),
  };
}
