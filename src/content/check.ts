import { isFields } from '../engine/base/json.ts';
import { counted } from '../engine/base/numbers-in-words.ts';
import { sourceAt } from './files/disk.ts';
import { SourceDocument } from './files/document.ts';
import { unreadable } from './files/fault.ts';
import { kindOf, requireKnownVersion } from './files/heading.ts';
import { MAX_ARCHIVE_BYTES, openMissionFile } from './mission/archive.ts';
import { readMission } from './mission/mission.ts';
import { readingFor } from './mission/shipped.ts';
import { type Reading, readPack } from './pack/pack.ts';
import { readScript } from './script/script.ts';

/** Throws if the file cannot be read at all, as opposed to failing its check. */
export async function openForCheck(path: string, encoding?: string): Promise<SourceDocument> {
  const { source } = await openMissionFile({ ...sourceAt(path, MAX_ARCHIVE_BYTES), encoding });
  const document = new SourceDocument(source);
  if (document.value === null) throw unreadable(source.name, 'The file is empty.');
  requireKnownVersion(document);
  return document;
}

/** A pack that lacks only its `kind` must not pass for one, so a script is known by a field that only scripts have. */
function isScript(value: unknown): boolean {
  const own = ['steps', 'seed', 'packs', 'mission', 'map', 'objects'];
  return isFields(value) && !('kind' in value) && own.some((key) => key in value);
}

/** Says what a sound pack, mission or script holds, or throws every fault. */
export function checkFile(document: SourceDocument, reading: Reading = readingFor()): string {
  const { file, value, encoding } = document;
  if (isScript(value)) {
    const { steps } = readScript({ ...sourceAt(file), encoding }, reading);
    const advice = steps.length ? ` Try its ${counted(steps.length, 'step')} with makimono play.` : '';
    return `the script's table is sound.${advice}`;
  }
  if (kindOf(document) === 'pack') {
    const { name, characters, enemies, entries, missionParts } = readPack(document, reading);
    const sizes = Object.entries({ characters, enemies, ...entries, ...(missionParts && { missionParts }) }).map(
      ([key, all]) => `${key} ${Object.keys(all).length}`,
    );
    return `the pack ${name} is sound (${sizes.join(', ')}).`;
  }
  const { name, setup } = readMission(document, reading);
  const count = (wanted: string, noun: string): string =>
    counted(setup.filter(({ type }) => type === wanted).length, noun);
  return `the mission ${name} is sound (${count('add-scene', 'scene')}, ${count('add-character', 'cast member')}, ${count('put-note', 'note')}).`;
}
