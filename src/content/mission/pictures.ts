// The pictures that a mission names: maps', notes' and portraits.
import { type Fields, isFields, readPath, withPath, withRenamed } from '../../engine/base/json.ts';
import { picturesIn } from '../../engine/view/pictures.ts';
import type { Mission } from './mission.ts';

/** Gives a picture's new id, or undefined to leave it out. */
type Rename = (id: string) => string | undefined;

function renamed(holder: Fields, path: string, rename: Rename): Fields {
  const picture = readPath(holder, path);
  if (typeof picture === 'string') return withPath(holder, path, rename(picture));
  if (!isFields(picture)) return holder;
  const id = rename(`${picture.id}`);
  return withPath(holder, path, id && { ...picture, id });
}

function renamedIn(command: Fields, rename: Rename): Fields {
  if (command.type === 'add-scene') return renamed(command, 'map.picture', rename);
  if (command.type === 'put-note') return renamed(command, 'fields.picture', rename);
  // A summons has a sheet inside its summoner's, and a trigger may change a sheet.
  return picturesIn(command).size > 0 ? withRenamed(command, ['portrait'], rename) : command;
}

export function withPictures(mission: Mission, rename: Rename): Mission {
  const all = (commands: Fields[]): Fields[] => commands.map((command) => renamedIn(command, rename));
  return { ...mission, packs: all(mission.packs), ready: all(mission.ready), setup: all(mission.setup) };
}

export function picturesOf(mission: Mission): Set<string> {
  const ids = new Set<string>();
  withPictures(mission, (id) => void ids.add(id));
  return ids;
}
