import { SendHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { IconButton } from '../ui/button.tsx';
import { notify } from '../ui/notices.tsx';
import { readLine, SLASH_HELP } from './slash.ts';

export function ChatBox(): ReactElement {
  const { view, send } = useTable();
  const { selected } = useScreen();
  const [line, setLine] = useState('');
  const [last, setLast] = useState('');

  async function submit(): Promise<void> {
    if (!line.trim()) return;
    const command = readLine(line, view.seats, selected);
    if (typeof command === 'string') return notify(command);
    setLast(line);
    setLine('');
    if (!(await send(command))) setLine((typed) => typed || line);
  }

  return (
    <form
      className="chat-box"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      {line.startsWith('/') && <p className="soft">{SLASH_HELP}</p>}
      <input
        aria-label="Chat"
        placeholder="Say something, or /r d20"
        autoComplete="off"
        enterKeyHint="send"
        value={line}
        onChange={({ target }) => setLine(target.value)}
        onKeyDown={({ key }) => key === 'ArrowUp' && line === '' && setLine(last)}
      />
      <IconButton type="submit" icon={SendHorizontal} label="Send" />
    </form>
  );
}
