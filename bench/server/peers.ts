import type { WebSocket } from 'ws';
import { begins, type Contender, connect, Party, SEATS } from './load.ts';
import { startPeer } from './peer-process.ts';

/** One after another: boardgame.io makes a match when its first seat asks for it. */
async function inTurn<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) made.push(await make(made.length));
  return made;
}

export async function startFloor(folder: string, tables: number): Promise<Contender> {
  const peer = await startPeer('./floor-server.ts', folder);
  const party = async (table: number): Promise<Party> =>
    new Party(await inTurn(SEATS, () => connect(`${peer.url}/${table}`, () => true)), {
      command: (n) => JSON.stringify({ id: `${n}`, type: 'attack', target: `token-${n % 4}` }),
      update: '{"type":"update"',
    });
  return { ...peer, tables: await inTurn(tables, party) };
}

/** Socket.IO's packets are written out here, because its client would parse every update and slow the peer down. */
const packet = { open: '0', ping: '2', pong: '3', join: '40/bench,', event: '42/bench,' };

async function joinMatch(url: string, match: string, player: number): Promise<WebSocket> {
  const socket = await connect(`${url}/socket.io/?EIO=4&transport=websocket`, (data, socket) => {
    if (begins(data, packet.open)) socket.send(packet.join);
    if (begins(data, packet.join))
      socket.send(packet.event + JSON.stringify(['sync', match, `${player}`, null, SEATS]));
    return begins(data, `${packet.event}["sync"`);
  });
  return socket.on('message', (data: Buffer) => begins(data, packet.ping) && socket.send(packet.pong));
}

export async function startBoardgame(tables: number, tokens: number): Promise<Contender> {
  const peer = await startPeer('./boardgame-server.ts', `${tokens}`);
  const party = async (table: number): Promise<Party> =>
    new Party(await inTurn(SEATS, (player) => joinMatch(peer.url, `${table}`, player)), {
      command(n) {
        const action = { type: 'MAKE_MOVE', payload: { type: 'attack', args: [`token-${n % 4}`], playerID: '0' } };
        return packet.event + JSON.stringify(['update', action, n, `${table}`, '0']);
      },
      update: `${packet.event}["update"`,
    });
  return { ...peer, tables: await inTurn(tables, party) };
}
