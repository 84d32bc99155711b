import { LRUCache } from 'lru-cache';
import { exploredUnder, hasTile, type Size, type Tile } from '../../board/index.ts';
import { openPicture } from '../../content/media/picture.ts';
import type { SeenMap } from '../../engine/view/pictures.ts';
import type { Store } from '../../store/store.ts';
import { noSuchPicture } from '../base/failure.ts';
import type { Limits } from '../base/limits.ts';
import { hashOf } from '../base/secrets.ts';
import { tileLane } from './lanes.ts';
import { maskTile } from './mask.ts';
import { type PictureAddress, Pyramids } from './pyramids.ts';
import { cleanPicture, type PictureFile, type PictureSize } from './redraw.ts';

/** What a seat is to be sent. Its `tag` changes whenever its pixels would, so a seat that has it needs no file. */
export interface Rendering {
  tag: string;
  file(): Promise<PictureFile>;
}

/** Makes the pictures and tiles that seats are sent, and keeps the latest in memory. It does not ask who may see them. */
export class Renderer {
  readonly pyramids: Pyramids;
  private readonly store: Store;
  private readonly files: LRUCache<string, PictureFile, () => Promise<PictureFile>>;

  constructor(store: Store, data: string, limits: Limits) {
    this.store = store;
    this.pyramids = new Pyramids(store, data, limits.tileDiskBytes);
    this.files = new LRUCache({
      max: 20_000,
      maxSize: limits.pictureMemoryBytes,
      sizeCalculation: ({ bytes }) => bytes.length,
      ignoreFetchAbort: true,
      fetchMethod: (_tag, _old, { context: make }) => make(),
    });
  }

  whole({ table, id }: PictureAddress, seat: string, size?: PictureSize): Rendering {
    return this.rendering([table, id, size ?? { seat }], async () => {
      const row = (await this.store.pictures.get(table, id)) ?? noSuchPicture();
      return cleanPicture(row, seat, size);
    });
  }

  /** With a `map`, only what is seen of it. The seats of a side share the work, as their tags are the same. */
  tile(picture: PictureAddress, pixels: Size, tile: Tile, map?: SeenMap): Rendering {
    if (!hasTile(pixels, tile)) noSuchPicture();
    const laid = map && { ...map.picture, pixels };
    const mask = laid && [laid, map.width, map.height, map.explored && exploredUnder(laid, tile, map.explored)];
    const draw = async (): Promise<PictureFile> => {
      const { data, info } = await this.pyramids.read(picture, tile);
      if (laid) maskTile(data, info, tile, laid, map);
      const masked = openPicture(data, { raw: { width: info.width, height: info.height, channels: 4 } });
      return { type: 'image/webp', bytes: await masked.webp({ quality: 85, effort: 1 }).toBuffer() };
    };
    return this.rendering([picture, tile, mask], () => tileLane.add(picture.table, draw));
  }

  private rendering(inputs: unknown[], make: () => Promise<PictureFile>): Rendering {
    const tag = hashOf(JSON.stringify(inputs));
    return { tag, file: () => this.files.forceFetch(tag, { context: make }) };
  }
}
