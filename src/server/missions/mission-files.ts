// Saving a table as a mission, and going on to one. A campaign is large, so both go a slice at a time.
import { setImmediate } from 'node:timers/promises';
import { MAX_DOCUMENT_BYTES } from '../../content/files/parse.ts';
import type { Source } from '../../content/files/source.ts';
import { type ArchivedPicture, MAX_ARCHIVE_BYTES, openMissionFile } from '../../content/mission/archive.ts';
import { type Mission, readMissionInSteps } from '../../content/mission/mission.ts';
import { picturesOf, withPictures } from '../../content/mission/pictures.ts';
import { overruled, sequelCommand } from '../../content/mission/sequel.ts';
import { startersOf } from '../../content/mission/shipped.ts';
import { sizeFaults } from '../../content/mission/size.ts';
import { writeMission } from '../../content/mission/write.ts';
import { parseAside, writeAside } from '../../content/threads/parse-aside.ts';
import { tooLargeToSave } from '../../content/threads/write-file.ts';
import { holdsSecrets } from '../../engine/autoplay/scenes.ts';
import { forbid } from '../../engine/base/refusal.ts';
import type { Command } from '../../engine/ruleset/description.ts';
import { Situation } from '../../engine/ruleset/situation.ts';
import { GM } from '../../engine/state/kinds.ts';
import { picturesIn } from '../../engine/view/pictures.ts';
import { inSlices } from '../../store/slices.ts';
import { deny } from '../base/failure.ts';
import { MB } from '../base/limits.ts';
import type { MissionBegun } from '../base/protocol.ts';

import { readingAt } from '../http/content-files.ts';
import { cleanPicture } from '../pictures/redraw.ts';
import type { Caller } from '../tables/caller.ts';
import { addPicture } from '../tables/picture-uploads.ts';
import type { Room } from '../tables/room.ts';

/** Reads a mission's file, and only then stores its pictures. One that is named but missing is left out. */
export async function readMissionFile(
  caller: Caller,
  file: Source,
): Promise<{ mission: Mission; missingPictures: string[] }> {
  const { source, pictures } = await openMissionFile(file);
  const mission = await inSlices(readMissionInSteps(await parseAside(source), readingAt(caller)));
  const { host, id: table } = caller.room;
  const named = picturesOf(mission);
  const held = (await host.store.pictures.list(table)).flatMap(({ id }) => (named.has(id) ? id : []));
  // Adding a picture sweeps out those that nothing names yet.
  await host.store.pictures.spare(table, held, Date.now());
  const ids = new Map(held.map((id) => [id, id]));
  const missingPictures: string[] = [];
  for (const id of named) {
    if (ids.has(id)) continue;
    const bytes = pictures.get(id.normalize());
    if (bytes) ids.set(id, (await addPicture(caller, bytes)).id);
    else missingPictures.push(id);
  }
  return { mission: withPictures(mission, (id) => ids.get(id)), missingPictures };
}

export function requireMayGoOn({ table }: Room): void {
  if (holdsSecrets(table.situation())) forbid('With no GM, the party goes on once it has won.');
}

export async function beginMission(room: Room, mission: Mission): Promise<MissionBegun> {
  let keptHouseRules: string[] = [];
  const compose = (): Command => {
    // Another request may have begun one while this was read, made or waiting.
    requireMayGoOn(room);
    const table = room.table.situation();
    keptHouseRules = overruled(table, mission);
    return sequelCommand(table, mission);
  };
  const reply = await room.sendComposed(compose, { long: true });
  return { ...reply, keptHouseRules };
}

async function picturesFor({ host: { store }, id: table }: Room, named: Set<string>): Promise<ArchivedPicture[]> {
  const used = (await store.pictures.list(table)).filter(({ id }) => named.has(id));
  if (used.reduce((sum, { size }) => sum + size, MAX_DOCUMENT_BYTES) > MAX_ARCHIVE_BYTES)
    deny('too-large', `A mission and its pictures may take ${MAX_ARCHIVE_BYTES / MB} MB. Export the table instead.`);
  const pictures: ArchivedPicture[] = [];
  for (const { id } of used) {
    const picture = await store.pictures.get(table, id);
    if (picture) pictures.push({ id, ...(await cleanPicture(picture, GM)) });
    await setImmediate();
  }
  return pictures;
}

export async function saveMission(room: Room): Promise<{ format: 'yaml' | 'zip'; bytes: Uint8Array }> {
  const { ruleset, records } = room.table;
  // Play goes on meanwhile, so it is written from a copy.
  const copy = new Situation(ruleset, records.detached(), room.table.situation().sceneId);
  const contents = await inSlices(writeMission(copy, startersOf(ruleset)));
  const [excess] = sizeFaults(contents);
  if (excess) throw tooLargeToSave(excess.message);
  const pictures = await picturesFor(room, picturesIn(contents));
  return { format: pictures.length ? 'zip' : 'yaml', bytes: await writeAside({ contents, pictures }) };
}
