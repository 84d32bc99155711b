import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from './button.tsx';
import { Store, useStore } from './store.ts';

interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

const SHOWN_MS = 8_000;
const current = new Store<Notice | undefined>(undefined);

/** Tells the user something in passing. A notice with an action stays until it is used or dismissed. */
export function notify(text: string, action?: Notice['action']): void {
  const notice = { text, action };
  current.set(notice);
  if (!action) setTimeout(() => current.value === notice && dismissNotice(), SHOWN_MS);
}

function dismissNotice(): void {
  current.set(undefined);
}

export function Notices(): ReactElement | undefined {
  const notice = useStore(current);
  if (!notice) return undefined;
  const { text, action } = notice;
  return (
    <div className="notice row" role="alert">
      <p className="grow">{text}</p>
      {action && (
        <Button
          onClick={() => {
            dismissNotice();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={dismissNotice} />
    </div>
  );
}
