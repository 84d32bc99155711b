import { Eye, EyeOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Line } from '../../engine/state/schemas/lines.ts';
import { Sentence } from '../ui/sentence.tsx';
import { watchSummary } from './rows.ts';

/** Several watchers' rolls against one sneaker, in a line that opens to their dice. */
export function WatchCall({ lines, children }: { lines: readonly Line[]; children: ReactNode }): ReactElement {
  const isSpotted = lines.some(({ roll }) => roll?.noticed);
  return (
    <details className="roll-call watch-call">
      <summary>
        {isSpotted ? <Eye aria-hidden /> : <EyeOff aria-hidden />} <Sentence text={watchSummary(lines)} />
      </summary>
      <div className="lines">{children}</div>
    </details>
  );
}
