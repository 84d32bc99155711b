import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Location } from '../../store/open.ts';
import type { Limits } from './limits.ts';
import type { ShareState } from './protocol.ts';

export interface Settings extends Location {
  /** 0 picks a free one. */
  port: number;
  host: string;
  /** The address that players use, when it is not one of the machine's own. */
  publicUrl?: string;
  /** Further names that the server answers to. */
  allowHost?: string[];
  /** Making or importing a table, and reading the metrics, need this key. A server that others can reach makes its own. */
  hostKey?: string;
  /** It makes no key, and anyone who can reach it may make tables. */
  openToAll?: boolean;
  /** How many reverse proxies stand in front. */
  trustProxy?: number;
  /** A tunnel on this machine brings others here. It keeps this and `publicUrl` up to date. */
  share?: ShareState;
  logLevel?: string;
  /** Where the log goes, if not to standard error. */
  logStream?: { write(line: string): void };
  /** 0 takes no backups. */
  backupMinutes?: number;
  rulesets?: readonly Ruleset[];
  limits?: Partial<Limits>;
  /** For tests: the way to Discord and to the tunnel's address, and the clock by which Discord is posted to. */
  fetch?: typeof fetch;
  now?: () => number;
}
