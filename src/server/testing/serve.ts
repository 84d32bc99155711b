import { onTestFinished } from 'vitest';
import { brawl } from '../../engine/testing/brawl.ts';
import { scratchFolder } from '../../store/testing/locations.ts';
import type { Settings } from '../base/settings.ts';
import { type RunningServer, startServer } from '../server.ts';
import { makeTable, type SeatClient } from './client.ts';

export interface Served extends RunningServer {
  data: string;
  /** Its log's lines. */
  logged: string[];
}

/** A server in this process, which plays Brawl and is closed after the test. */
export async function serve(settings: Partial<Settings> = {}): Promise<Served> {
  const logged: string[] = [];
  const { data = scratchFolder() } = settings;
  const logStream = { write: (line: string) => void logged.push(line) };
  const fetch = (): Promise<never> => Promise.reject(new Error('A test reaches nothing outside.'));
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    rulesets: [brawl],
    logStream,
    fetch,
    ...settings,
    data,
  });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= server.close());
  onTestFinished(close);
  return { ...server, close, data, logged };
}

/** A GM, and Ann, who plays Ren. The GM has a guard in sight and a spy that is secret. */
export async function servedTable(
  settings?: Partial<Settings>,
): Promise<{ server: Served; gm: SeatClient; ann: SeatClient }> {
  const server = await serve(settings);
  const gm = await makeTable(server.url);
  const ann = await gm.seatAnother('Ann');
  await ann.send({ type: 'add-character', character: 'ren', sheet: { name: 'Ren', luck: 1 } });
  await gm.send({ type: 'add-character', character: 'guard', sheet: { side: 'foes', hp: 900 } });
  await gm.send({ type: 'add-character', character: 'spy', sheet: { side: 'foes', gmOnly: true } });
  return { server, gm, ann };
}
