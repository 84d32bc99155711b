// The starter packs and missions under content/, each read when it is first wanted.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Fields, readPath } from '../../engine/base/json.ts';
import { invalid } from '../../engine/base/refusal.ts';
import { finish, type Work } from '../../engine/base/work.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { STARTER } from '../../engine/state/packs.ts';
import { rulesets } from '../../rulesets/index.ts';
import { sourceAt } from '../files/disk.ts';
import { SourceDocument } from '../files/document.ts';
import { type PackFile, packCommand, type Reading, readPack } from '../pack/pack.ts';
import { type Mission, missionCommands, readMissionInSteps } from './mission.ts';

const ROOT = fileURLToPath(new URL('../../../content', import.meta.url));
const starters = new Map<Ruleset, PackFile[]>();
const missions = new Map<Ruleset, Mission[]>();

/** A game's starter pack, as a list: a game need not have one. */
export function startersOf(ruleset: Ruleset): PackFile[] {
  const path = join(ROOT, ruleset.id, `${STARTER}.yaml`);
  const read = (): PackFile => readPack(new SourceDocument(sourceAt(path)), { games: [ruleset], base: () => [] });
  const packs = starters.get(ruleset) ?? (existsSync(path) ? [read()] : []);
  starters.set(ruleset, packs);
  return packs;
}

/** Files may borrow from their game's starter pack, which every table has. */
export function readingFor(games: readonly Ruleset[] = rulesets): Reading {
  return { games, base: startersOf };
}

const parts = new Map<string, Record<string, Fields>>();

/** The mission parts that every game shares, and then a game's own. */
export function shippedParts({ id }: Ruleset): Record<string, Fields> {
  const shelves = [ROOT, join(ROOT, id)].map((folder) => {
    const path = join(folder, 'mission-parts.yaml');
    if (!parts.has(path) && existsSync(path))
      parts.set(path, readPath(new SourceDocument(sourceAt(path)).value, 'missionParts') as Record<string, Fields>);
    return parts.get(path);
  });
  return Object.assign({}, ...shelves);
}

export function* missionsInSteps(ruleset: Ruleset): Work<Mission[]> {
  const known = missions.get(ruleset);
  if (known) return known;
  startersOf(ruleset);
  const folder = join(ROOT, ruleset.id, 'missions');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.yaml')) : [];
  const found: Mission[] = [];
  for (const name of names.sort()) {
    yield;
    const document = new SourceDocument(sourceAt(join(folder, name)));
    yield;
    found.push(yield* readMissionInSteps(document, readingFor([ruleset])));
  }
  missions.set(ruleset, found);
  return found;
}

export function missionsOf(ruleset: Ruleset): Mission[] {
  return finish(missionsInSteps(ruleset));
}

export function missionNamed(ruleset: Ruleset, id: string): Mission {
  const all = missionsOf(ruleset);
  const known = all.map((mission) => mission.id).join(', ') || 'none';
  return all.find((one) => one.id === id) ?? invalid(`mission: ${ruleset.name} has no "${id}". It has ${known}.`);
}

/** The commands that set a new table. */
export function openingOf(ruleset: Ruleset, mission?: Mission): Fields[] {
  return [...startersOf(ruleset).map(packCommand), ...(mission ? missionCommands(mission) : [])];
}
