import { anyFields, field } from '../base/fields.ts';
import { type Fields, isFields, lookup, makePatch, readPath } from '../base/json.ts';
import { nameOf, numberedName } from '../base/names.ts';
import { refuseRefilled } from '../base/parse-fields.ts';
import { forbid, invalid, invalidField } from '../base/refusal.ts';
import { requireFairNewcomer, requireNothingEarned } from '../between/earned.ts';
import { writtenSheet } from '../compendium/sheets.ts';
import { addCharacter, rewriteCharacter } from '../compendium/store-character.ts';
import { requireSummonable } from '../compendium/summonable.ts';
import { sceneOf } from '../map/layout.ts';
import { HIDDEN, isConcealed } from '../perception/sees.ts';
import { fogOf } from '../perception/sight.ts';
import { viewerOf } from '../perception/viewer.ts';
import { freePlacesNear } from '../rules/room.ts';
import type { Character } from '../ruleset/character.ts';
import { formFieldAt } from '../ruleset/forms/sheet-form.ts';
import type { Play } from '../ruleset/play.ts';
import { action } from '../ruleset/ruleset.ts';
import { words } from '../ruleset/words.ts';
import { faceOf } from '../state/looks.ts';
import { sceneOfCharacter } from '../state/split-party.ts';
import { partyScene } from '../state/whereabouts.ts';
import { arriveLate, takeOffTable, travels } from '../turns/arrival.ts';
import { passVacantTurn } from '../turns/turns.ts';
import { freeUnseenId } from './taken-id.ts';

const MOST_FOR_A_PLAYER = 50;

/** A player's new character must not be a way to see what another side sees. */
function admitPlayersCharacter(play: Play, written: Fields, scene: string | undefined): Fields {
  const { sides } = viewerOf(play.records, play.seat);
  const { side = sides[0], gmOnly, bystander, at } = written;
  if (typeof side === 'string' && !sides.includes(side))
    forbid('sheet.side: only the GM adds a character to another side.');
  if (gmOnly === true) forbid('sheet.gmOnly: only the GM adds a secret character.');
  if (bystander === true) forbid('sheet.bystander: only the GM adds a bystander.');
  if (scene !== undefined || (at && fogOf(play.records, play.sceneId)))
    forbid('Only the GM puts a new character on this map.');
  const played = [...play.records.all('control').values()].filter(({ seat }) => seat === play.seat);
  if (played.length >= MOST_FOR_A_PLAYER) invalid(`A player has at most ${MOST_FOR_A_PLAYER} characters.`);
  requireSummonable(play, 'sheet', written);
  return { ...written, side };
}

function changedPaths(patch: unknown, path: string[] = []): string[] {
  if (!isFields(patch) || path.length === 2) return patch === undefined ? [] : [path.join('.')];
  return Object.entries(patch).flatMap(([key, inner]) => changedPaths(inner, [...path, key]));
}

function conditionsInWords({ ruleset }: Play, ids: unknown): string {
  const names = (Array.isArray(ids) ? ids : []).map((id) => nameOf(id, lookup(ruleset.conditions, id)));
  return names.join(' and ') || 'none';
}

/** In an edit, hit points follow a lowered maximum and cannot be raised past it. The GM's `set` may overrule that. */
function heldToMaximum({ hp, maxHp }: Character, patch: Fields): Fields {
  const most = typeof patch.maxHp === 'number' ? patch.maxHp : maxHp;
  if (typeof patch.hp === 'number' && patch.hp > most)
    invalidField('sheet.hp', `cannot be above the maximum of ${most}`);
  return patch.hp === undefined && patch.maxHp === most && hp > most ? { ...patch, hp: most } : patch;
}

/** Every edit is told to the character's side, so that no number changes in silence. */
function rewrite(play: Play, target: Character, patch: Fields): void {
  const before = writtenSheet(target);
  // A face is filled in from the name, and must not change with it.
  const kept = patch.name !== undefined && patch.name !== before.name ? { face: faceOf(target.profile) } : {};
  rewriteCharacter(play, target, { ...kept, ...patch });
  const after = writtenSheet(target);
  const told = (path: string): boolean => !play.ruleset.bookkeeping?.includes(path.split('.')[0] ?? '');
  const paths = changedPaths(makePatch({ ...before, ...kept }, after)).filter(told);
  const changes = paths.map((path) => {
    const [was, is] = [before, after].map((side) => readPath(side, path));
    const label = formFieldAt(play.ruleset, path)?.label;
    const name = path === 'hp' ? play.ruleset.terms.hp : (label ?? path.replace('.', ' '));
    if (path === 'gmOnly') return is ? 'hidden from players' : 'shown to players';
    if (path === 'lightOut') return is ? 'light put out' : 'light lit';
    if (path === 'conditions') return `conditions now ${conditionsInWords(play, is)}`;
    if (['notes', 'portrait', 'face', 'patrol'].includes(path) || isFields(is)) return `${name} changed`;
    return is === undefined ? `${name} removed` : `${name} ${was === undefined ? '' : `${was} → `}${`${is}` || 'none'}`;
  });
  if (changes.length) play.tell(words`${target}: ${changes.join(', ')}.`, { to: { side: target } });
}

/** After "Guard" or "Guard 1" comes the first of "Guard 2", "Guard 3" and so on that nobody has. */
function nextName({ records }: Play, name: string): string {
  const taken = new Set([...records.all('profile').values()].map((profile) => profile.name));
  return numberedName(name.replace(/ \d+$/, ''), taken, 2);
}

export const characterCommands = [
  action({
    type: 'add-character',
    summary: 'Adds a character. A player who adds one plays it. With no `character`, an id is made.',
    by: 'anyone',
    fields: { character: field.id.optional(), sheet: anyFields.default({}), scene: field.id.optional() },
    run(play, command) {
      const { scene } = command;
      const written = play.byGm ? command.sheet : admitPlayersCharacter(play, command.sheet, scene);
      if (scene !== undefined) sceneOf(play.records, scene);
      // Other sides are sent the id, so it must not outlast a disguise or a change of name.
      const id = command.character ?? play.newId();
      if (!play.byGm && command.character !== undefined) {
        // The checkpoint may hold somebody of that id, who would come back in the player's hands.
        if (play.settings.solo) forbid(`character: with no ${play.ruleset.terms.gm}, the table chooses the id.`);
        freeUnseenId(play, id);
      }
      const away = play.sceneId === partyScene(play.records) ? undefined : play.sceneId;
      const character = addCharacter(play, id, written, scene ?? away);
      if (!play.byGm) requireFairNewcomer(play, character);
      if (!play.byGm) play.records.put('control', id, { seat: play.seat });
      if (scene === undefined && !character.at && travels(play, character)) arriveLate(play, [character], play.sceneId);
      play.tell(words`${character} joins the table.`, { to: { side: character } });
      return { made: id };
    },
  }),
  action({
    type: 'duplicate-character',
    summary: "Adds the GM's own numbered copy of a character beside it, unhurt, with no patrol, and no less secret.",
    by: 'gm',
    fields: { target: field.character },
    run(play, { target }) {
      const original = play.character(target);
      const { at, size, maxHp, token, profile } = original;
      const [place] = at ? freePlacesNear(play.records, sceneOfCharacter(play.records, target), at, [size]) : [];
      const fresh = { name: nextName(play, original.name), hp: maxHp, patrol: undefined, at: place };
      // A copy in plain sight would give away whoever is hiding or in disguise.
      const conditions = isConcealed(play.records, target) ? [HIDDEN] : [];
      const gmOnly = profile.gmOnly || profile.disguise !== undefined;
      const copy = addCharacter(
        play,
        play.newId(),
        { ...writtenSheet(original), ...fresh, conditions, gmOnly },
        token.scene,
      );
      play.tell(words`${copy} joins the table.`, { to: { side: copy } });
      return { made: copy.id };
    },
  }),
  action({
    type: 'remove-character',
    summary: 'Removes a character. If it was their turn, the turn passes on.',
    by: 'gm',
    fields: { target: field.character },
    run(play, { target }) {
      play.tell(words`${play.character(target)} leaves the table.`);
      takeOffTable(play, play.character(target));
      passVacantTurn(play);
    },
  }),
  action({
    type: 'set',
    summary: 'Overwrites fields of a sheet, merging into nested ones; null removes one. No rule is triggered.',
    by: 'gm',
    fields: { target: field.character, sheet: anyFields },
    run: (play, command) => rewrite(play, play.character(command.target), command.sheet),
  }),
  action({
    type: 'edit-sheet',
    summary: "As `set`, for a player's own character. A field that would fall back on a default cannot be removed.",
    by: 'actor',
    fields: { actor: field.character, sheet: anyFields },
    duringPause: (command) => Object.keys(command.sheet).every((key) => ['portrait', 'face', 'notes'].includes(key)),
    run(play, command) {
      const reserved = ['side', 'gmOnly', 'bystander', 'at', 'size', 'conditions', 'facing', 'patrol'].find(
        (key) => key in command.sheet,
      );
      if (reserved && !play.byGm) forbid(`sheet.${reserved}: only the GM changes this.`);
      const actor = play.character(command.actor);
      if (!play.byGm) requireNothingEarned(play, actor, command.sheet);
      requireSummonable(play, 'sheet', command.sheet, actor.sheet);
      rewrite(play, actor, heldToMaximum(actor, command.sheet));
      refuseRefilled(command.sheet, writtenSheet(actor), 'sheet');
    },
  }),
];
