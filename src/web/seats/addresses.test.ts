import { expect, test } from 'vitest';
import { newOriginIn, originToShare, reachOf, secretsIn } from './addresses.ts';

const [OLD, NEW] = ['https://old-name.trycloudflare.com', 'https://new-name.trycloudflare.com'];

test.each([
  ['machine', ['127.0.0.1:4680', 'localhost', 'game.localhost', '0.0.0.0:4680', '[::1]:4680']],
  ['network', ['192.168.1.4:4680', '10.0.0.2', '172.20.0.2', 'den', 'den.local']],
  ['beyond', ['play.example.org', '172.32.0.1', '10.example.org']],
])('knows an address that reaches: %s', (reach, hosts) => {
  for (const host of hosts) expect(reachOf(`http://${host}`), host).toBe(reach);
});

test("a tunnel's address is given out from this machine and from its network", () => {
  for (const here of ['http://127.0.0.1:4680', 'http://192.168.1.4:4680'])
    expect(originToShare(here, { share: 'open', publicUrl: NEW })).toBe(NEW);
  expect(originToShare('https://play.example.org', { publicUrl: NEW })).toBe('https://play.example.org');
});

test("an old seat link is good at a new address, but an invitation or another table's is not", () => {
  expect(secretsIn('abc', ` ${OLD}/t/abc#token=T&invite=I `)?.toString()).toBe('token=T&invite=I');
  for (const pasted of [`${OLD}/t/abc#invite=I`, `${OLD}/t/xyz#token=T`, 'T'])
    expect(secretsIn('abc', pasted)).toBeUndefined();
});

test('a seat follows only a link to its own table, at another address of the tunnel', () => {
  expect(newOriginIn('abc', `${NEW}/t/abc#invite=I`, OLD)).toBe(NEW);
  const others = ['https://play.example.org', 'https://trycloudflare.com', NEW.replace('https', 'http'), OLD];
  for (const pasted of [...others.map((origin) => `${origin}/t/abc`), `${NEW}/t/xyz`, 'javascript:/t/abc'])
    expect(newOriginIn('abc', pasted, OLD), pasted).toBeUndefined();
});
