// A generated mission is read as any other is, so it passes the same checks.
import { SourceDocument } from '../../content/files/document.ts';
import { type Mission, readMission } from '../../content/mission/mission.ts';
import { startersOf } from '../../content/mission/shipped.ts';
import type { Fields } from '../../engine/base/json.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Company } from './order.ts';

export function readGenerated(ruleset: Ruleset, written: Fields, packs: Company['packs'] = []): Mission {
  const document = new SourceDocument({
    file: 'The mission made from these parts',
    value: written,
    outline: { line: 1 },
  });
  return readMission(document, { games: [ruleset], base: () => [...startersOf(ruleset), ...packs] });
}
