// Previews and panels in one go, where a server would work them out in steps.

import { finish } from '../base/work.ts';
import type { EngineTable } from '../pipeline/table.ts';
import { type Preview, previewInSteps } from '../preview/dry-run.ts';
import { panelInSteps } from '../preview/panel.ts';
import type { Panel } from '../ruleset/description.ts';

export function previewOf(table: EngineTable, seat: string, command: unknown): Preview {
  return finish(previewInSteps(table, seat, command, 0));
}

export function panelOf(table: EngineTable, seat: string, id: string): Panel {
  return finish(panelInSteps(table, seat, id));
}
