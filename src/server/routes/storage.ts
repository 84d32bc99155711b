import type { Api } from '../http/api.ts';
import { removeUnusedPicturesNow } from '../tables/picture-uploads.ts';

export function storageRoutes(api: Api): void {
  api.get(
    '/api/tables/:id/storage',
    { config: { access: 'keeper' }, schema: { summary: 'The room that the table takes, in bytes' } },
    ({ caller }) => caller.room.storage(),
  );

  api.delete(
    '/api/tables/:id/history',
    {
      config: { access: 'keeper' },
      schema: { summary: 'Makes room: nothing so far can be undone any more. The table and its log stay' },
    },
    async ({ caller: { room } }) => {
      await room.dropHistory();
      await removeUnusedPicturesNow(room);
      return room.storage();
    },
  );
}
