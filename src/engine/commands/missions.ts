import { anyFields, field } from '../base/fields.ts';
import { type Json, lookup, readPath, withPath } from '../base/json.ts';
import { titleOf } from '../base/names.ts';
import { signed } from '../base/numbers-in-words.ts';
import { nextOrder } from '../base/order.ts';
import { parseFields } from '../base/parse-fields.ts';
import { invalid, invalidField } from '../base/refusal.ts';
import { grantLevels } from '../between/levels.ts';
import { levelOf, rewriteEarned } from '../between/steps.ts';
import { closeChapter } from '../campaign/chapters.ts';
import { giveEntry } from '../compendium/give-entry.ts';
import { gain, lose, thingCountedAt, thingText } from '../compendium/inventory.ts';
import { writtenSheet } from '../compendium/sheets.ts';
import { poolOf } from '../effects/pool.ts';
import { sceneOf } from '../map/layout.ts';
import type { Character } from '../ruleset/character.ts';
import { formFieldAt } from '../ruleset/forms/sheet-form.ts';
import type { Play } from '../ruleset/play.ts';
import { action, runWithin } from '../ruleset/ruleset.ts';
import { words } from '../ruleset/words.ts';
import type { Prize, Thing } from '../state/kinds.ts';
import { clearOut } from '../turns/arrival.ts';
import { endScene } from '../turns/turns.ts';
import { noteAt, revealNote } from './notes.ts';
import { DRAWN_KINDS } from './scenes/drawing.ts';

const MISSION_KINDS = [
  ...DRAWN_KINDS,
  ...(['scene', 'exit', 'fog', 'explored', 'object', 'trap', 'pile', 'note', 'trigger', 'talk', 'story'] as const),
];

function addNumber(play: Play, target: Character, path: string, amount: number): void {
  const { pool, shop, advancement } = play.ruleset;
  // A sheet from before its game had money or levels has neither written.
  const unwritten = path === 'level' && advancement ? levelOf(target) : lookup(shop?.purses, path) && 0;
  const held = path === pool?.maxField ? poolOf(play, target).max : (readPath(writtenSheet(target), path) ?? unwritten);
  if (typeof held !== 'number') invalidField(`prize.add.${path}`, `a sheet has no such number.`);
  const { maxHp } = target;
  rewriteEarned(play, target, withPath({}, path, held + amount));
  const label = formFieldAt(play.ruleset, path)?.label;
  play.tell(words`${target}: ${label ?? titleOf(path)} ${signed(amount)}, now ${held + amount}.`, {
    to: { side: target },
  });
  if (path !== 'maxHp' && target.maxHp !== maxHp)
    play.tell(words`${target}: ${play.ruleset.terms.hp} now ${target.hp} of ${target.maxHp}.`, {
      to: { side: target },
    });
}

/** E-13: a path such as `items.salve` counts a thing, which is gained whether or not the sheet has any yet. */
function addThing(play: Play, target: Character, thing: Thing, amount: number): void {
  const some = { ...thing, count: Math.abs(amount) };
  if (amount < 0) lose(play, target, some);
  else gain(play, target, some);
  play.tell(words`${target} ${amount < 0 ? 'loses' : 'gains'} ${thingText(some)}.`, { to: { side: target } });
}

function award(play: Play, target: Character, { add = {}, take = {}, commands = [], levels }: Prize): void {
  for (const [path, amount] of Object.entries(add)) {
    const thing = thingCountedAt(play, target, path);
    if (thing) addThing(play, target, thing, amount);
    else addNumber(play, target, path, amount);
  }
  for (const [category, ids] of Object.entries(take)) for (const id of ids) giveEntry(play, target, category, id);
  for (const { type, ...fields } of commands) {
    const own =
      play.ruleset.actions.find((one) => one.type === type) ??
      invalidField('prize.commands', `"${type}" is not one of ${play.ruleset.name}'s own commands.`);
    const who = 'actor' in own.schema.shape ? 'actor' : 'target';
    runWithin(play, own, { ...fields, [who]: target.id }, 'prize.commands');
  }
  if (levels) grantLevels(play, target, levels);
}

export const missionCommands = [
  action({
    type: 'give-reward',
    summary: 'Reveals a reward, and gives its prize to each of `targets`.',
    by: 'gm',
    fields: { note: field.id, targets: field.characters },
    run(play, { note: id, targets }) {
      const note = noteAt(play, id);
      if (note.kind !== 'reward') invalidField('note', `${note.title} is not a reward.`);
      const summons = targets.map((target) => play.character(target)).find(({ profile }) => profile.summoned);
      if (summons) invalidField('targets', `${summons.name} is a summons, and would vanish with it.`);
      revealNote(play, id);
      for (const target of targets) award(play, play.character(target), note.prize ?? {});
      play.records.update('note', id, { given: [...new Set([...(note.given ?? []), ...targets])] });
    },
  }),
  action({
    type: 'put-trap',
    summary: "Prepares a trap in a scene, at no cost to its owner. `data` is the game's own.",
    by: 'gm',
    fields: {
      owner: field.character,
      name: field.name,
      scene: field.id.optional(),
      at: field.cell.optional(),
      data: anyFields.default({}),
    },
    run(play, { owner, name, scene = play.sceneId, at, data: written }) {
      const { records, ruleset } = play;
      const schema = ruleset.trap ?? invalid(`${ruleset.name} has no rules for traps.`);
      if (scene !== undefined) sceneOf(records, scene);
      const data = parseFields(schema, written, 'data') as Record<string, Json>;
      const order = nextOrder(records.all('trap'));
      const id = play.newId();
      records.put('trap', id, { owner: play.character(owner).id, name, scene, at, data, order });
      play.tell(`The ${name} trap is prepared.`, { to: 'gm' });
      return { made: id };
    },
  }),
  action({
    type: 'clear-mission',
    summary: 'Clears away every scene, note and object, and everyone outside the party. The journal and stash stay.',
    by: 'gm',
    afterPauses: true,
    fields: {},
    run(play) {
      const { records } = play;
      endScene(play);
      closeChapter(records);
      clearOut(play, play.everyone());
      for (const one of play.everyone()) one.setVitals({ diedEarlier: one.has('dead') || undefined });
      for (const kind of MISSION_KINDS) for (const id of [...records.all(kind).keys()]) records.remove(kind, id);
      play.moveParty(undefined);
      play.tell('The table is cleared for a new mission.');
    },
  }),
];
