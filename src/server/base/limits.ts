// docs/limits.md states each of these.

export const MB = 2 ** 20;

export const SERVER_LIMITS = {
  /** A JSON body, or a message on a socket. */
  messageBytes: 4 * MB,
  /** Commands, queries and reads. A seat may save up two seconds' worth. */
  seatRate: 1_000,
  /** From one address, other than the server's own machine. */
  tablesAMinute: 60,
  invitationsAMinute: 600,
  /** In one copy of the log as a post. */
  copiedCharacters: 10_000_000,
  importsAtOnce: 4,
  /** Each keeps its own list of the table's records until it has been read. */
  exportsATable: 3,
  simulationsAtOnce: 4,
  simulationsATable: 2,
  simulatedFights: 100_000,
  /** A simulation then stops, with the fights that it has played. */
  simulationMs: 60_000,
  /** Generated missions that are being made, or waiting for a thread. */
  missionsAtOnce: 4,
  missionMs: 120_000,
  /** One that nobody has asked after for this long is given up. */
  missionNeglectMs: 3_000,
  /** Questions about odds or difficulty that may wait at one table. */
  forecastsWaiting: 64,
  tables: 10_000,
  /** A table's records, log and pictures together. */
  tableBytes: 500 * MB,
  /** What is on a table, all of which is in memory while it is open. */
  recordsBytes: 32 * MB,
  packBytes: 8 * MB,
  sheetBytes: MB / 2,
  /** What one player adds to the log, until the GM drops the history. */
  seatLogBytes: 50 * MB,
  /** All the pictures of one player. */
  playerPictureBytes: 50 * MB,
  pictures: 2_000,
  /** How long a picture that nothing names is kept, in case a form or a draft is about to. */
  unusedPictureMs: 7 * 24 * 60 * 60_000,
  unusedPictureMsWhenFull: 60 * 60_000,
  /** Caches: the pictures and tiles last sent, and maps cut into tiles. */
  pictureMemoryBytes: 64 * MB,
  tileDiskBytes: 4_000 * MB,
  seats: 100,
  tokensASeat: 100,
  /** People at one table who are asking for a seat back. */
  claims: 50,
  sockets: 20_000,
  socketsASeat: 20,
  /** Sockets from one address that have yet to give a token. */
  strangersAnAddress: 200,
  greetingMs: 10_000,
  /** What may wait for a socket that is not reading, beyond its welcome. */
  backlogBytes: 4 * MB,
  heartbeatMs: 15_000,
  /** The pause after an automatic move that somebody was shown. */
  paceMs: 750,
  /** A table with no socket plays by itself for this long after a request. */
  unwatchedMs: 30_000,
  /** Automatic moves in a row, with no command from a person. */
  movesUnasked: 1_000,
  /** How often tables are looked at for something to post to Discord. */
  discordEveryMs: 3_000,
  discordAnswerMs: 10_000,
  /** What ends no turn is posted after a quiet this long, outside a fight and in one, and at the latest after the third. */
  discordQuietMs: 20_000,
  discordQuietTurnMs: 120_000,
  discordHoldMs: 300_000,
  /** An awaited seat is mentioned after this long with no socket. Longer than a heartbeat, which tells of other servers'. */
  discordAwayMs: 20_000,
  /** A table with no socket leaves memory after this long. */
  idleMs: 60_000,
};

export type Limits = typeof SERVER_LIMITS;
