// A bot that sits down at a table, makes a character and takes its turn, using only the HTTP API.
// Run it with `npx tsx examples/bot.ts 'INVITATION LINK'`.
import type { Command, Panel, Reply, View } from 'makimono';

const link = new URL(process.argv[2] ?? '');
const table = `${link.origin}/api/tables/${link.pathname.split('/').at(-1)}`;
const invite = new URLSearchParams(link.hash.slice(1)).get('invite');

async function call<T>(path: string, token?: string, body?: object): Promise<T> {
  const response = await fetch(table + path, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as T;
}

const { token } = await call<{ token: string }>('/seats', undefined, { invite, name: 'Bot' });
// Each command has its own id, so it is safe to send again after a lost answer.
const send = (command: Command): Promise<Reply> => call('/commands', token, { id: crypto.randomUUID(), ...command });

const { made: character } = await send({ type: 'add-character', sheet: { name: 'Clockwork' } });
const view = await call<View>('', token);
const foe = Object.keys(view.characters).find((id) => !view.me.sides.includes(view.characters[id]?.side ?? ''));

// The panel lists what the character can do in any game, so the bot needs to know no rules.
const { offers } = await call<Panel>('/queries', token, { query: 'panel', character });
const attack = offers.find(({ primary, blocked, inputs }) => primary && !blocked && inputs[0]?.kind === 'character');
if (attack?.inputs[0] && foe) {
  const { total, pending } = await send({ ...attack.command, [attack.inputs[0].field]: foe });
  console.log(`${attack.label}: ${pending ? `waiting for ${pending.waitingFor.join(', ')}` : total}`);
} else {
  await send({ type: 'say', text: 'I have nobody to fight.' });
  console.log('Nobody to fight.');
}
