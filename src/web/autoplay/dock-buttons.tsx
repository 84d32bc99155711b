import { Bot, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { isAutomatic } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';
import { useShortcut } from '../help/shortcuts.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';

export function AutoToggle({ character }: { character: string }): ReactElement {
  const { view, send } = useTable();
  const on = isAutomatic(view, character);
  return (
    <IconButton
      icon={Bot}
      label="Plays itself"
      aria-pressed={on}
      onClick={() => send({ type: 'auto', target: character, on: !on })}
    />
  );
}

/** With no GM, outside a fight. It has the place and the key of End turn. */
export function WaitButton({ actor }: { actor: string }): ReactElement {
  const { send } = useTable();
  const [, run] = useBusy();
  const wait = (): void => run(() => send({ type: 'wait', actor }));
  useShortcut('end', wait);
  return (
    <Button className="end-turn" icon={Hourglass} title="Let a round go by" data-repeats onClick={wait}>
      Wait
    </Button>
  );
}
