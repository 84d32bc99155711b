// A map's picture is decoded once, into lossless tiles at every level, which are kept in the data folder. They are
// only a cache: the least recently used go when it is full, and any that are missing or damaged are cut again.
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, statfs, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { type Size, TILE_PIXELS, type Tile } from '../../board/index.ts';
import { describePicture, openPicture } from '../../content/media/picture.ts';
import type { Store } from '../../store/store.ts';
import { deny, noSuchPicture } from '../base/failure.ts';
import { MB } from '../base/limits.ts';
import { hashOf } from '../base/secrets.ts';
import { laneFor } from './lanes.ts';

/** Written last, so a folder that has it is whole. Its time is that of the folder's last use. */
const LABEL = 'label.json';
const labelSchema = z.object({ width: z.number(), height: z.number(), bytes: z.number() });
type Label = z.output<typeof labelSchema>;
/** How long a label is remembered, and how long a folder without one is taken to be work in hand. */
const FRESH_MS = 10 * 60_000;
const SPARE_DISK_BYTES = 100 * MB;

export interface PictureAddress {
  table: string;
  id: string;
}

const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

async function labelIn(folder: string): Promise<Label> {
  return labelSchema.parse(JSON.parse(await readFile(join(folder, LABEL), 'utf8')));
}

async function bytesIn(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true })) bytes += (await stat(join(folder, name))).size;
  return bytes;
}

export class Pyramids {
  private readonly store: Store;
  private readonly root: string;
  private readonly mostBytes: number;
  /** By folder. Those who ask while one is being cut share the work. */
  private readonly labels = new LRUCache<string, Label, PictureAddress>({
    max: 1_000,
    ttl: FRESH_MS,
    ignoreFetchAbort: true,
    fetchMethod: (folder, _old, { context }) => this.reopen(folder).catch(() => this.cut(folder, context)),
  });

  constructor(store: Store, data: string, mostBytes: number) {
    this.store = store;
    this.root = join(data, 'tiles');
    this.mostBytes = mostBytes;
  }

  /** The picture's size in pixels, once its tiles are ready. */
  async sizeOf(picture: PictureAddress): Promise<Size> {
    const { width, height } = await this.labels.forceFetch(this.folderOf(picture), { context: picture });
    return { width, height };
  }

  /** A tile's pixels, as RGBA. */
  async read(picture: PictureAddress, tile: Tile): Promise<{ data: Buffer; info: Size }> {
    const attempt = async (): Promise<{ data: Buffer; info: Size }> => {
      const { width, height } = await this.sizeOf(picture);
      // Deep Zoom, whose layout this is, numbers its levels up from a single pixel.
      const level = Math.ceil(Math.log2(Math.max(width, height))) - tile.level;
      const file = join(this.folderOf(picture), 'map_files', `${level}`, `${tile.column}_${tile.row}.png`);
      const png = openPicture(await readFile(file), { failOn: 'warning' });
      return png.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    };
    return attempt().catch(async () => {
      await this.forget(picture.table, picture.id);
      return attempt();
    });
  }

  /** Removes the tiles of one picture, or of all of a table's. */
  async forget(table: string, id?: string): Promise<void> {
    const prefix = id === undefined ? join(this.root, `${table}.`) : this.folderOf({ table, id });
    for (const folder of await this.folders()) if (folder.startsWith(prefix)) await remove(folder);
    for (const folder of [...this.labels.keys()]) if (folder.startsWith(prefix)) this.labels.delete(folder);
  }

  /** Ids from a table file may differ only in case, which some disks do not tell apart. */
  private folderOf({ table, id }: PictureAddress): string {
    return join(this.root, `${table}.${hashOf(id)}`);
  }

  private async folders(): Promise<string[]> {
    return (await readdir(this.root).catch(() => [])).map((name) => join(this.root, name));
  }

  private async reopen(folder: string): Promise<Label> {
    const now = new Date();
    await utimes(join(folder, LABEL), now, now);
    return labelIn(folder);
  }

  private async cut(folder: string, { table, id }: PictureAddress): Promise<Label> {
    const { bytes } = (await this.store.pictures.get(table, id)) ?? noSuchPicture();
    const { width, height } = await describePicture(bytes);
    return laneFor({ width, height }).add(table, async () => {
      await mkdir(this.root, { recursive: true, mode: 0o700 });
      // Three or four bytes a pixel and a third more for the levels above, if nothing at all compresses.
      await this.makeRoom(4 * width * height);
      const draft = await mkdtemp(join(this.root, 'draft-'));
      try {
        // Each level is made by averaging two by two pixels of the last, with no wider filter. mask.ts relies on it.
        await openPicture(bytes)
          .png({ compressionLevel: 1 })
          .tile({ size: TILE_PIXELS, overlap: 0, layout: 'dz', depth: 'onepixel' })
          .toFile(join(draft, 'map.dz'));
        const label = { width, height, bytes: await bytesIn(draft) };
        await writeFile(join(draft, LABEL), JSON.stringify(label));
        await remove(folder);
        await rename(draft, folder);
        return label;
      } finally {
        await remove(draft);
      }
    });
  }

  /** The database shares this disk, and must not be the one to find it full. */
  private async makeRoom(wanted: number): Promise<void> {
    const kept: { folder: string; bytes: number; usedAt: number }[] = [];
    for (const folder of await this.folders()) {
      const label = await labelIn(folder).catch(() => undefined);
      const { mtimeMs: usedAt = 0 } = (await stat(label ? join(folder, LABEL) : folder).catch(() => undefined)) ?? {};
      if (label) kept.push({ folder, bytes: label.bytes, usedAt });
      else if (Date.now() - usedAt > FRESH_MS) await remove(folder);
    }
    const { bavail, bsize } = await statfs(this.root);
    const usable = kept.reduce((sum, { bytes }) => sum + bytes, bavail * bsize - SPARE_DISK_BYTES);
    if (wanted > usable)
      deny('unavailable', "The server's disk is too full to show this map. Its host can make room.", 15);
    let total = wanted;
    for (const { folder, bytes } of kept.sort((a, b) => b.usedAt - a.usedAt)) {
      total += bytes;
      if (total <= Math.min(this.mostBytes, usable)) continue;
      this.labels.delete(folder);
      await remove(folder);
    }
  }
}
