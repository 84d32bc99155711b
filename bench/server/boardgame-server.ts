// boardgame.io at its quickest: in memory, in production mode, with undo off and no `playerView`.
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { reportTo } from './peer-process.ts';

// Its subpaths are folders, which only `require` resolves.
const { Server }: typeof import('boardgame.io/dist/types/packages/server.js') = createRequire(import.meta.url)(
  'boardgame.io/server',
);

interface Token {
  name: string;
  side: string;
  at: [number, number];
  hp: number;
  maxHp: number;
  defense: number;
  conditions: string[];
}

function token(index: number): [string, Token] {
  const at: Token['at'] = [index % 100, Math.floor(index / 100)];
  const hp = 1_000_000;
  return [
    `token-${index}`,
    { name: `Guard ${index}`, side: 'enemies', at, hp, maxHp: hp, defense: 10, conditions: [] },
  ];
}

const game: Game<{ tokens: Record<string, Token> }> = {
  name: 'bench',
  disableUndo: true,
  setup: () => ({ tokens: Object.fromEntries(Array.from({ length: Number(process.argv[2]) }, (_, i) => token(i))) }),
  moves: {
    attack({ G, random }, id: string) {
      const target = G.tokens[id];
      if (target && random.D20() + 8 >= target.defense) target.hp -= random.D6();
    },
  },
};

// `run` would listen on every interface.
const server = Server({ games: [game], origins: false }).app.listen(0, '127.0.0.1', () => reportTo(server));
