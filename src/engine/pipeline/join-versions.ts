// Several actions, told as one entry of the log.

import { isEqual } from '../base/json.ts';
import { ONLOOKER, viewerOf } from '../perception/viewer.ts';
import type { Situation } from '../ruleset/situation.ts';
import { versionFor } from '../state/log.ts';
import type { LogVersion } from '../state/schemas/lines.ts';

/** The versions that an audience may read. A seat reads its side's version of an account that has none for itself. */
export function readableBy({ records }: Situation, audience: string): readonly string[] {
  if (audience.startsWith(ONLOOKER)) return viewerOf(records, audience).audiences;
  return audience.startsWith('seat:') ? viewerOf(records, audience.slice('seat:'.length)).audiences : [audience];
}

/** One version for each audience, with the lines of all the accounts that it may read. */
export function joinVersions(table: Situation, accounts: LogVersion[][]): LogVersion[] {
  const told: LogVersion[] = [];
  for (const audience of new Set(accounts.flat().flatMap(({ to }) => to))) {
    const readable = readableBy(table, audience);
    const versions = accounts.flatMap((account) => versionFor(account, readable) ?? []);
    const lines = versions.flatMap((version) => version.lines);
    const same = told.find((version) => isEqual(version.lines, lines));
    if (same) same.to.push(audience);
    else told.push({ to: [audience], kind: versions[0]?.kind ?? 'notice', lines });
  }
  return told;
}
