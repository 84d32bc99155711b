// How long the table takes to choose a turn, on the largest shipped map of each game, under fog. A turn's time is that
// of all its choices together, and leaves out playing them.

import { sourceAt } from '../src/content/files/disk.ts';
import { tableFor } from '../src/content/script/play.ts';
import { readScript } from '../src/content/script/script.ts';
import { seededFaces } from '../src/dice/internal.ts';
import type { MemoryTable } from '../src/engine/pipeline/memory-table.ts';
import { movesFor } from '../src/engine/tactics/player.ts';
import { standingSides } from '../src/engine/tactics/progress.ts';
import { median } from './measure.ts';

const TURN_MS = 20;
const TURNS = 40;
const SCRIPTS = [
  'naruto-wars/scripts/borrowed-names',
  'eighteen-rules/scripts/nine-nights-of-snow',
  'ninja-vs-samurai/scripts/the-deep-measure',
  'tools-and-skills/scripts/a-full-house',
];

function timeTurn(played: MemoryTable): number {
  const turnOf = (): string => JSON.stringify([played.view().combat]);
  let ms = 0;
  for (const turn = turnOf(); turnOf() === turn; ) {
    const table = played.table.situation();
    const began = performance.now();
    movesFor(table, table.character(`${table.combat?.turn}`)).next();
    ms += performance.now() - began;
    const answer = played.send({ type: 'play-turn', step: true });
    if (!answer.ok) throw new Error(answer.error.message);
  }
  return ms;
}

console.log(`\n## Choosing a turn\n\n| Game | Map | Turns | Median (${TURN_MS} ms) | Longest |\n|---|---|--:|--:|--:|`);
for (const path of SCRIPTS) {
  const played = tableFor(readScript(sourceAt(`content/${path}.yaml`)), { dice: seededFaces(1) });
  const { records, ruleset } = played.table;
  const [largest] = [...records.all('scene')]
    .flatMap(([id, { map }]) => (map ? { id, width: map.width, height: map.height } : []))
    .sort((a, b) => b.width * b.height - a.width * a.height);
  if (!largest) continue;
  played.send({ type: 'edit-scene', scene: largest.id, fog: true });
  played.send({ type: 'enter-scene', scene: largest.id });
  played.send({ type: 'start-combat' });
  const times: number[] = [];
  while (times.length < TURNS && standingSides(played.table.situation()).length > 1) times.push(timeTurn(played));
  const figures = [median(times), Math.max(...times)].map((ms) => `${ms.toFixed(1)} ms`).join(' | ');
  console.log(`| ${ruleset.name} | ${largest.width} x ${largest.height} | ${times.length} | ${figures} |`);
}
