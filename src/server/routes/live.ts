import websocket from '@fastify/websocket';
import { deny } from '../base/failure.ts';
import { type Api, tableParams } from '../http/api.ts';
import { Connection } from '../http/connection.ts';
import { bearerOf, isLocal } from '../http/guards.ts';

export async function liveRoutes(api: Api): Promise<void> {
  const { lobby } = api;
  const { limits, metrics } = lobby.host;
  /** Each with the address that it came from. */
  const connections = new Map<Connection, string>();
  const heartbeat = setInterval(() => {
    for (const connection of connections.keys()) connection.beat();
  }, limits.heartbeatMs);

  await api.register(websocket, {
    options: { maxPayload: limits.messageBytes },
    // The library has already closed the socket with a code that says what was wrong with the frame.
    errorHandler: (err, _socket, request) => request.log.debug({ err }, 'socket failed'),
    preClose(done) {
      clearInterval(heartbeat);
      api.websocketServer.close();
      for (const connection of connections.keys()) connection.stop();
      done();
    },
  });

  api.route({
    method: 'GET',
    url: '/api/tables/:id/live',
    // A browser's socket gives its token only once it is open.
    config: { access: 'anyone' },
    schema: {
      summary: "A WebSocket: commands and queries in, changes to this seat's view out",
      description: 'Send the Authorization header, or `{ "token": TOKEN }` as the first message.',
      params: tableParams,
    },
    async preHandler(request) {
      if (connections.size >= limits.sockets) deny('too-many', 'This server has all the connections it can take.', 30);
      if (isLocal(request)) return;
      let strangers = 0;
      for (const [{ isStranger }, address] of connections) if (isStranger && address === request.ip) strangers++;
      if (strangers >= limits.strangersAnAddress)
        deny('too-many', 'Too many connections from this address have given no token.', limits.greetingMs / 1000);
    },
    handler: () => deny('invalid', 'This route is a WebSocket.'),
    wsHandler(socket, request) {
      const connection = new Connection(socket, request.socket, lobby, request.params.id, bearerOf(request));
      metrics.sockets.set(connections.set(connection, request.ip).size);
      socket.on('close', () => {
        connections.delete(connection);
        metrics.sockets.set(connections.size);
      });
    },
  });
}
