import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededFaces } from '../dice/internal.ts';
import { finish } from '../engine/base/work.ts';
import { MemoryTable } from '../engine/pipeline/memory-table.ts';
import { brawl } from '../engine/testing/brawl.ts';
import { copyTable } from './copy.ts';
import { StoreError } from './database.ts';
import { Intake } from './intake.ts';
import { Ledger, type Snapshot } from './ledger.ts';
import { migrate, migrationsFor } from './migrations.ts';
import { type Location, openStore } from './open.ts';
import type { CommitRow } from './schema.ts';
import type { Store } from './store.ts';
import { StoredTable } from './stored-table.ts';
import { describeDatabases, scratchFolder } from './testing/locations.ts';

const row = (table: string, seq: number, more: Partial<CommitRow> = {}): CommitRow => ({
  table_id: table,
  seq,
  id: `c${seq}`,
  undoes: null,
  command: null,
  reply: null,
  account: JSON.stringify({ seq, told: [] }),
  changes: '[]',
  ...more,
});

async function addTable(store: Store, id: string, commits = [row(id, 1)]) {
  const tokens = [{ table_id: id, hash: 'hash', seat: 'gm', since: 0 }];
  await store.addTable({ table: { id, ruleset: 'brawl', invite_hash: 'invite' }, tokens, commits });
  await store.pictures.add({
    table_id: id,
    id: 'map',
    seat: 'gm',
    type: 'image/png',
    bytes: Buffer.from([0, 255, 10]),
  });
}

async function rowsOf(store: Store, table: string) {
  const rows = [];
  for await (const one of store.commits.rows(table, 0, (await store.commits.head(table)) ?? 0)) rows.push(one);
  return rows;
}

async function open(location: Location) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

describeDatabases('the store', (newLocation) => {
  test('keeps text and bytes exactly, across a reopening', async () => {
    const location = await newLocation();
    const first = await openStore(location);
    const odd = row('a', 2, { account: JSON.stringify({ z: 'nul \0 lone \ud800 巻物 🥷 \'"\\', a: 1 }) });
    await addTable(first, 'a');
    await first.commits.append(odd);
    await first.close();

    const store = await open(location);
    expect(await rowsOf(store, 'a')).toEqual([row('a', 1), odd]);
    expect((await store.pictures.get('a', 'map'))?.bytes).toEqual(Buffer.from([0, 255, 10]));
    expect(await store.pictures.list('a')).toEqual([{ id: 'map', seat: 'gm', size: 3 }]);
    expect(await store.seats.token('a', 'hash')).toMatchObject({ seat: 'gm' });
    expect(await store.seats.token('b', 'hash')).toBeUndefined();
  });

  test('gives a place in the log, and a command, to the first that asks', async () => {
    const store = await open(await newLocation());
    await addTable(store, 'a');
    expect(await store.commits.append(row('a', 2, { command: 'x', reply: '{"total":7}' }))).toBe(true);
    const late = [row('a', 2, { id: 'other' }), row('a', 3, { command: 'x' }), row('gone', 2)];
    expect(await Promise.all(late.map((one) => store.commits.append(one)))).toEqual([false, false, false]);
    expect(await store.commits.head('a')).toBe(2);
    expect(await store.commits.replyTo('a', 'x')).toEqual({ total: 7 });
  });

  test('writes commits that arrive together in one transaction', async () => {
    const store = await open(await newLocation());
    const tables = ['a', 'b', 'c'];
    for (const table of tables) await addTable(store, table);
    const append = vi.spyOn(store.database, 'append');
    expect(await Promise.all(tables.map((table) => store.commits.append(row(table, 2))))).toEqual([true, true, true]);
    expect(append).toHaveBeenCalledOnce();
  });

  test('a commit that the database rejects fails alone', async () => {
    const store = await open(await newLocation());
    for (const table of ['a', 'b']) await addTable(store, table);
    const bad = row('a', 2, { account: null as unknown as string });
    const [first, second] = await Promise.allSettled([bad, row('b', 2)].map((one) => store.commits.append(one)));
    expect(first).toMatchObject({ reason: expect.any(StoreError) });
    expect(second).toMatchObject({ value: true });
  });

  test('adds a table whole or not at all, and deletes it whole', async () => {
    const store = await open(await newLocation());
    await expect(addTable(store, 'a', [row('a', 1), row('a', 1)])).rejects.toThrow(StoreError);
    expect(await store.countTables()).toBe(0);
    for (const table of ['a', 'b']) await addTable(store, table);
    await store.deleteTable('a');
    expect([await store.table('a'), await store.commits.append(row('a', 2))]).toEqual([undefined, false]);
    await store.clearAway();
    expect([await store.seats.tokens('a'), await store.pictures.list('a'), await rowsOf(store, 'a')]).toEqual([
      [],
      [],
      [],
    ]);
    expect(await rowsOf(store, 'b')).toHaveLength(1);
  });

  test('marks a commit as undone from beyond the page', async () => {
    const store = await open(await newLocation());
    await addTable(store, 'a', [row('a', 1), row('a', 2), row('a', 3, { undoes: 2 })]);
    const marks = [];
    for await (const { undone } of store.commits.accounts('a', 1, 2)) marks.push(undone);
    expect(marks).toEqual([false, true]);
  });

  test('opens a table from its snapshot and the commits since, or from the log if the snapshot is damaged', async () => {
    const store = await open(await newLocation());
    const played = new MemoryTable(brawl, { dice: seededFaces(1) });
    for (let n = 0; n < 300; n++) played.send({ type: 'add-character', character: `c${n}` });
    played.send({ type: 'remove-character', target: 'c7' });
    const ledger = new Ledger('a', brawl);
    let snapshot: Snapshot | undefined;
    const commits = played.commits.map((commit) => {
      if (commit.seq === 302) snapshot = ledger.snapshot();
      const prepared = finish(ledger.write(commit));
      ledger.apply(prepared);
      return prepared.row;
    });
    await addTable(store, 'a', commits);
    await store.snapshots.save(snapshot);
    const rows = vi.spyOn(store.commits, 'rows');

    for (const from of [301, 0]) {
      const { table, usage } = await StoredTable.open(store, 'a', brawl);
      expect(rows).toHaveBeenLastCalledWith('a', from, 302);
      expect([[...table.records.stored()], usage]).toEqual([[...played.table.records.stored()], ledger.usage]);
      if (from > 0) expect(table.records.get('sheet', 'c1')).toBe(table.records.get('sheet', 'c2'));
      await sql`update snapshot_parts set "json" = replace("json", '"hp":10', '"hp":11')`.execute(store.database.sql);
    }
  });

  test('reads large commits a few at a time', async () => {
    const store = await open(await newLocation());
    const changes = JSON.stringify(['x'.repeat(900_000)]);
    await addTable(
      store,
      'a',
      [1, 2, 3, 4].map((seq) => row('a', seq, { changes })),
    );
    const rows = store.commits.rows('a', 0, 4);
    await rows.next();
    await store.commits.dropChanges('a', 4);
    const lengths = [];
    for await (const { changes } of rows) lengths.push(changes.length);
    expect(lengths).toEqual([changes.length, 4, 4]);
  });

  test('hides an import until it is whole, and clears away one that was cut short', async () => {
    const store = await open(await newLocation());
    const intake = new Intake(store, 'a');
    await intake.begin('brawl');
    for (let seq = 1; seq <= 300; seq++) await intake.addCommit(row('a', seq));
    const stored = async () => (await store.database.sql.selectFrom('commits').select('seq').execute()).length;
    await store.clearAway();
    expect([await store.tables(), await store.commits.head('a'), await stored()]).toEqual([[], undefined, 250]);
    await store.clearAway(Date.now() + 24 * 3_600_000);
    expect(await stored()).toBe(0);
  });

  test('takes a table from SQLite with its tokens and receipts, and again with later play unless both have some', async () => {
    const [from, to] = [await open({ data: scratchFolder() }), await open(await newLocation())];
    await addTable(from, 'a', [row('a', 1), row('a', 2, { command: 'x', reply: '{}' })]);
    const copy = async () => copyTable(from, to, await from.table('a'));
    const everything = (store: Store) =>
      Promise.all([store.tables(), store.seats.tokens('a'), store.pictures.get('a', 'map'), rowsOf(store, 'a')]);
    expect([await copy(), await copy()]).toEqual(['copied', 'already there']);
    expect(await everything(to)).toEqual(await everything(from));

    await from.commits.append(row('a', 3));
    await from.seats.setInvite('a', 'replaced');
    await from.pictures.add({ table_id: 'a', id: 'later', seat: 'gm', type: 'image/png', bytes: Buffer.from([1]) });
    expect(await copy()).toBe('updated');
    expect([await everything(to), await to.pictures.list('a')]).toEqual([
      await everything(from),
      await from.pictures.list('a'),
    ]);

    await to.commits.append(row('a', 4, { id: 'played there' }));
    expect(await copy()).toBe('already there');
    await from.commits.append(row('a', 4));
    expect([await copy(), await to.commits.idOf('a', 4)]).toEqual(['forked', 'played there']);
  });

  test('copies the data before a migration, and rolls back one that fails', async () => {
    const store = await open(await newLocation());
    const { database } = store;
    await addTable(store, 'a');
    expect(await migrate(database)).toBeUndefined();
    const adding = (fails: boolean) => ({
      ...migrationsFor(database),
      '999-test': {
        async up(db: typeof database.sql) {
          await db.deleteFrom('tokens').execute();
          if (fails) throw new Error('half way');
        },
      },
    });
    await expect(migrate(database, adding(true))).rejects.toThrow('half way');
    expect(await store.seats.tokens('a')).toHaveLength(1);

    const copy = (await migrate(database, adding(false))) ?? '';
    expect(await store.seats.tokens('a')).toEqual([]);
    const [, schema = 'old'] = /schema "(.*)"/.exec(copy) ?? [];
    if (!database.channel) await sql`attach ${copy} as old`.execute(database.sql);
    const { rows } = await sql`select hash from ${sql.id(schema, 'tokens')}`.execute(database.sql);
    expect(rows).toEqual([{ hash: 'hash' }]);
    await expect(migrate(database)).rejects.toThrow('newer Makimono');
  });
});
