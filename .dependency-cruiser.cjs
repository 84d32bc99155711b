// The arrows of docs/architecture.md.

/** Each part of `src`, and the parts that it may import. */
const PARTS = {
  dice: [],
  board: [],
  engine: ['dice', 'board'],
  rulesets: ['dice', 'board', 'engine'],
  text: ['dice', 'board', 'engine'],
  content: ['dice', 'board', 'engine', 'rulesets'],
  simulate: ['dice', 'board', 'engine', 'rulesets', 'content'],
  generate: ['dice', 'board', 'engine', 'rulesets', 'content', 'simulate'],
  store: ['engine'],
  server: ['dice', 'board', 'engine', 'rulesets', 'text', 'content', 'simulate', 'generate', 'store'],
};

/** The folders of a part, lowest first. Each may import only those before it. */
const LAYERS = {
  engine: [
    ...['base', 'state', 'ruleset', 'map', 'perception', 'notes', 'compendium', 'campaign', 'rules'],
    ...['effects', 'guards', 'turns', 'between', 'narration', 'tactics', 'commands', 'story', 'autoplay'],
    ...['view', 'pipeline', 'preview'],
  ],
  content: ['files', 'media', 'pack', 'mission', 'script', 'roster', 'threads'],
  generate: ['places', 'missions'],
  'generate/places': ['site', 'parts', 'kinds'],
  server: [
    ...['base', 'tunnel', 'threads', 'pictures', 'table-file', 'backups', 'tables'],
    ...['queries', 'discord', 'http', 'missions', 'routes'],
  ],
  'rulesets/[^/]+': ['rules', 'panel'],
  'web/board': ['camera', 'paint', 'acting', 'modes', 'input', 'layers', 'controls'],
  'web/ui': ['state', 'inputs'],
};

/** The client may import anybody's types, but of their code only this. */
const SHARED_WITH_CLIENT = [
  'dice/',
  'board/',
  'engine/base/(face|face-roles|icon-for|icons|json|names|numbers-in-words|slash).ts',
  'engine/view/where.ts',
  'text/typed/(chat|whisper).ts',
];

const TESTS = '(\\.test\\.tsx?$|/testing/)';
const anyOf = (patterns) => `(${patterns.join('|')})`;
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from, pathNot: TESTS }, to });

module.exports = {
  forbidden: [
    ...Object.entries(PARTS).map(([part, allowed]) =>
      forbid(`${part}-imports`, `^src/${part}/`, { path: '^src/', pathNot: `^src/${anyOf([part, ...allowed])}/` }),
    ),
    ...Object.entries(LAYERS).flatMap(([part, layers]) =>
      layers.slice(0, -1).map((layer, index) =>
        forbid(`${layer}-is-a-lower-layer`, `^src/${part}/${layer}/`, {
          path: `^src/${part}/${anyOf(layers.slice(index + 1))}/`,
        }),
      ),
    ),
    forbid('web-imports', '^src/web/', {
      path: '^src/',
      pathNot: `^src/${anyOf(['web/', ...SHARED_WITH_CLIENT])}`,
      dependencyTypesNot: ['type-only'],
    }),
    forbid('ui-knows-no-screen', '^src/web/ui/', {
      path: '^src/web/',
      pathNot: '^src/web/(ui/|connection/(api|files).ts)',
    }),
    forbid('ui-state-draws-nothing', '^src/web/ui/state/', { path: '^src/web/ui/[^/]+\\.tsx$' }),
    forbid('walking-is-above-geometry', '^src/board/(?!walking/|index)', { path: '^src/board/walking/' }),
    forbid('walls-are-plain-geometry', '^src/board/walls/', {
      path: '^src/board/',
      pathNot: '^src/board/(walls/|cell)',
    }),
    forbid('only-open-picks-a-database', '^src/store/(?!sqlite/|open)', { path: '^src/store/(sqlite/|postgres)' }),
    forbid('sqlite-is-only-a-driver', '^src/store/sqlite/', {
      path: '^src/store/',
      pathNot: '^src/store/(sqlite/|database|schema)',
    }),
    forbid('games-stand-alone', '^src/rulesets/([^/]+)/', {
      path: '^src/rulesets/[^/]+/',
      pathNot: '^src/rulesets/$1/',
    }),
    forbid('no-io-in-the-rules', '^src/(dice|board|engine|rulesets|text|generate|web)/', { dependencyTypes: ['core'] }),
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
