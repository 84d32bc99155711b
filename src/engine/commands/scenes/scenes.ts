import { z } from 'zod';
import { type Cell, isPlaced, someCellOf } from '../../../board/index.ts';
import { anyFields, field } from '../../base/fields.ts';
import { applyPatch } from '../../base/json.ts';
import { nextOrder } from '../../base/order.ts';
import { parseFields } from '../../base/parse-fields.ts';
import { invalidField } from '../../base/refusal.ts';
import { restFully } from '../../between/rest.ts';
import { linkedScenes, removeExits } from '../../map/exits.ts';
import { boardOf, sceneOf } from '../../map/layout.ts';
import { refuseOffMap } from '../../rules/room.ts';
import type { Play } from '../../ruleset/play.ts';
import { action } from '../../ruleset/ruleset.ts';
import { words } from '../../ruleset/words.ts';
import type { Scene, SceneMap } from '../../state/kinds.ts';
import type { DrawnKind, Records } from '../../state/records.ts';
import { sceneLight } from '../../state/schemas/lights.ts';
import { followCharacter, sceneOfCharacter } from '../../state/split-party.ts';
import { partyScene } from '../../state/whereabouts.ts';
import {
  MAP_LIMITS,
  sceneSchema,
  takesFog,
  type WrittenGround,
  type WrittenScene,
  writtenGround,
} from '../../state/written-map.ts';
import { arrive, clearOut, entranceOf, travels } from '../../turns/arrival.ts';
import { endScene, leaveCombat } from '../../turns/turns.ts';
import { DRAWN_KINDS, draw, hideLocksOfSecretDoors, unlinkLostDoors } from './drawing.ts';
import { reworkFog } from './fog.ts';

const PLACED_KINDS = ['token', 'object', 'trap', 'pile'] as const;

function holds(map: SceneMap | undefined, [x, y]: Cell): boolean {
  return map !== undefined && x >= 0 && y >= 0 && x < map.width && y < map.height;
}

function putScene(records: Records, id: string, scene: Omit<Scene, 'map'>, written?: WrittenGround): void {
  const map = written && {
    width: written.width,
    height: written.height,
    ground: written.ground,
    picture: written.picture,
  };
  const entrance = written?.entrance;
  if (scene.fog && map && !takesFog(map))
    invalidField('fog', `it covers maps of up to ${MAP_LIMITS.fogSide} cells a side.`);
  if (entrance && !holds(map, entrance)) invalidField('map.entrance', 'is off the map.');
  records.put('scene', id, { ...scene, map, entrance });
}

function addScene(play: Play, id: string, { name, description, notes, fog, light, map }: WrittenScene): void {
  const { records } = play;
  if (records.get('scene', id)) invalidField('scene', `"${id}" is already at the table.`);
  const order = nextOrder(records.all('scene'));
  putScene(records, id, { name, order, description, notes, fog, light }, map);
  if (map) draw(play, id, map);
}

function removeFrom(
  records: Records,
  scene: string,
  kinds: readonly (DrawnKind | 'object' | 'trap' | 'pile' | 'trigger')[],
): void {
  for (const kind of kinds) {
    for (const [id, item] of [...records.all(kind)]) if (item.scene === scene) records.remove(kind, id);
  }
  unlinkLostDoors(records);
}

/** Call it while the scene still has its old size. Drawings past the new edge are kept, in case it grows again. */
function resize(records: Records, scene: string, map: SceneMap | undefined): void {
  reworkFog(records, scene, map && takesFog(map) ? (cells) => cells.resized(map.width, map.height) : undefined);
  removeExits(records, scene, (at) => holds(map, at));
  if (!map) {
    hideLocksOfSecretDoors(
      records,
      [...records.all('door')].flatMap(([id, door]) => (door.scene === scene ? id : [])),
    );
    removeFrom(records, scene, DRAWN_KINDS);
  }
  for (const kind of PLACED_KINDS) {
    for (const [id, thing] of [...records.all(kind)]) {
      if (thing.scene === scene && isPlaced(thing) && someCellOf(thing, (cell) => !holds(map, cell)))
        records.update(kind, id, { at: undefined });
    }
  }
}

/** A thing with no scene of its own follows the party, so it is pinned to this one before the party leaves. */
export function leaveBehind(play: Play, party: ReadonlySet<string>): void {
  const { records } = play;
  const loose = PLACED_KINDS.flatMap((kind) =>
    [...records.all(kind)]
      .filter(([id, { scene }]) => scene === undefined && !(kind === 'token' && party.has(id)))
      .map(([id]) => ({ kind, id })),
  );
  if (loose.length === 0) return;
  const scene = partyScene(records) ?? play.newId();
  if (!records.get('scene', scene)) addScene(play, scene, sceneSchema.parse({ name: 'Opening scene' }));
  for (const { kind, id } of loose) records.update(kind, id, { scene });
}

export const sceneCommands = [
  action({
    type: 'add-scene',
    summary: 'Prepares a scene, which players know nothing of until the party enters it.',
    by: 'gm',
    fields: {
      scene: field.id.refine((id) => !id.includes('/'), 'cannot hold a slash').optional(),
      ...sceneSchema.shape,
    },
    run(play, { scene = play.newId(), ...written }) {
      addScene(play, scene, written);
      play.tell(`The scene ${written.name} is prepared.`, { to: 'gm' });
      return { made: scene };
    },
  }),
  action({
    type: 'edit-scene',
    summary: "Changes a scene. `map` merges into its map's size, ground, picture and entrance; null removes.",
    by: 'gm',
    fields: {
      scene: field.id,
      name: field.name.optional(),
      description: field.text.optional(),
      notes: field.text.optional(),
      fog: z.boolean().optional(),
      light: sceneLight.optional(),
      map: anyFields.nullish(),
    },
    run({ records }, { scene, map: patch, name, description, notes, fog, light }) {
      const old = sceneOf(records, scene);
      const before = old.map && { ...old.map, entrance: old.entrance };
      const merged = patch === undefined ? before : applyPatch(before, patch);
      const map = merged ? parseFields(writtenGround, merged, 'map') : undefined;
      if (map?.entrance && !patch?.entrance && !holds(map, map.entrance)) map.entrance = undefined;
      if (map?.width !== old.map?.width || map?.height !== old.map?.height) resize(records, scene, map);
      putScene(records, scene, applyPatch(old, { name, description, notes, fog, light }), map);
    },
  }),
  action({
    type: 'remove-scene',
    summary: 'Removes a scene and all that is in it, except the party.',
    by: 'gm',
    fields: { scene: field.id },
    run(play, { scene }) {
      const { records } = play;
      const { name } = sceneOf(records, scene);
      const isCurrent = partyScene(records) === scene;
      if (isCurrent) endScene(play);
      const cast = play.everyone().filter(({ token }) => token.scene === scene);
      clearOut(play, cast);
      removeFrom(records, scene, [...DRAWN_KINDS, 'object', 'trap', 'pile', 'trigger']);
      removeExits(records, scene);
      reworkFog(records, scene);
      records.remove('scene', scene);
      if (isCurrent) play.moveParty(undefined);
      play.tell(`The scene ${name} is removed.`, { to: 'gm' });
    },
  }),
  action({
    type: 'enter-scene',
    summary: "Ends the current scene and brings the players' side into another, at its entrance.",
    by: 'gm',
    fields: { scene: field.id },
    run(play, { scene }) {
      const { name, description, ...ground } = sceneOf(play.records, scene);
      endScene(play, scene);
      const party = play.everyone().filter((character) => travels(play, character));
      leaveBehind(play, new Set(party.map(({ id }) => id)));
      const arriving = party.filter(({ token }) => token.scene !== scene || !token.at);
      play.moveParty(scene);
      arrive(play, arriving, scene, entranceOf(ground));
      // S-10: the party's dead only come along, and are no bodies for these guards to find.
      for (const one of arriving) if (one.has('dead')) one.setVitals({ found: true });
      play.title(name);
      if (description) play.tell(description, { kind: 'story' });
      // At once, so that no trigger of this scene finds them as the last one left them.
      if (play.settings.solo) for (const one of party) restFully(play, one);
    },
  }),
  action({
    type: 'place',
    summary:
      'Puts a character anywhere, with no rule. `scene` defaults to the one that the GM follows; no `at` is off the map. Its player follows it to another scene.',
    by: 'gm',
    fields: { target: field.character, scene: field.id.optional(), at: field.cell.optional() },
    run(play, { target, scene = play.sceneId, at }) {
      const { records } = play;
      const character = play.character(target);
      if (scene !== undefined) sceneOf(records, scene);
      if (at) refuseOffMap(boardOf(records, scene), character, at);
      const from = sceneOfCharacter(records, target);
      character.setPlace(scene, at);
      if (from !== scene) followCharacter(records, target);
      // S-12: a fight can span linked scenes.
      if (!play.isHere({ scene }) && !linkedScenes(records, from).has(scene)) leaveCombat(play, character);
      // Placing is silent while the GM prepares, but in a fight the players are told.
      else if (play.combat) play.tell(words`The ${play.ruleset.terms.gm} moves ${character}.`);
    },
  }),
];
