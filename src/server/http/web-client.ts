import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import serveStatic from '@fastify/static';
import { deny } from '../base/failure.ts';
import type { Api } from './api.ts';

const root = fileURLToPath(new URL('../../../dist/web', import.meta.url));

/** Serves the built client. It has pages of its own, such as /t/ID, which all start from index.html. */
export async function serveClient(api: Api): Promise<void> {
  await api.register(serveStatic, { root, suppressWarning: true, preCompressed: true });
  api.addHook('onSend', (request, reply, _payload, done) => {
    // These files are named after their content.
    if (request.url.startsWith('/assets/') && reply.statusCode === 200)
      reply.header('cache-control', 'public, max-age=31536000, immutable');
    done();
  });
  api.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets)(\/|$)|\.\w+$/.test(path);
    if (!isPage) deny('not-found', `There is no ${request.method} ${path}. The routes are in /api/openapi.json.`);
    if (!existsSync(join(root, 'index.html'))) deny('not-found', 'The client is not built. Run: npm run build');
    return reply.sendFile('index.html');
  });
}
