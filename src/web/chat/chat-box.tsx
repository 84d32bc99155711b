import { SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Command } from '../../engine/ruleset/description.ts';
import { isAction, readChat } from '../../text/typed/chat.ts';
import type { Suggestion } from '../../text/typed/meaning.ts';
import { messageOf } from '../connection/api.ts';
import { useQuery } from '../connection/use-query.ts';
import { useConnection, useTable } from '../connection/use-table.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { useShortcut } from '../help/shortcuts.ts';
import { useScreen } from '../table/screen.ts';
import { IconButton } from '../ui/button.tsx';
import { Form } from '../ui/inputs/form.tsx';
import { comboboxOf, Suggestions } from '../ui/inputs/suggestions.tsx';
import { Sentence } from '../ui/sentence.tsx';
import { ownSuggestions } from './slash.ts';
import { VoicePicker } from './voice-picker.tsx';
import './chat-box.css';

/** What the table said about the last line, until the next is typed. */
interface Remark {
  text: string;
  options: Suggestion[];
  /** The options are whole lines, and a number picks one. */
  asks?: boolean;
}

export function ChatBox(): ReactElement {
  const { view, gm, send, query } = useTable();
  const connection = useConnection();
  const { selected } = useScreen();
  const [line, setLine] = useDraft('chat', '');
  /** Esc has put the suggestions away, until the next key. */
  const [closed, setClosed] = useState(false);
  /** The line just entered. It stays in the box while the server reads it, and a second Enter must not send it again. */
  const entered = useRef<string>(undefined);
  const [voice, setVoice] = useState<string>();
  const [last, setLast] = useState('');
  const [remark, setRemark] = useState<Remark>();
  const [active, setActive] = useState(-1);
  const list = useId();
  const completions = useQuery('complete', isAction(line) ? { text: line, actor: selected } : undefined, 'line') ?? [];
  const options = remark?.options ?? (closed ? [] : [...completions, ...ownSuggestions(line)]);

  const input = useRef<HTMLInputElement>(null);
  useShortcut('chat', () => input.current?.focus());
  useShortcut('typed', () => {
    input.current?.focus();
    if (!line) type('/');
  });

  function type(text: string): void {
    setLine(text);
    entered.current = undefined;
    setActive(-1);
    setClosed(false);
    if (!(remark?.asks && /^[\d０-９]*$/.test(text))) setRemark(undefined);
  }

  async function commandFor(text: string): Promise<Command | Remark> {
    const meaning = isAction(text)
      ? await query('interpret', { text, actor: selected })
      : readChat(text, view, selected);
    if (meaning.kind === 'command') {
      // It takes back what was on screen at Enter, however late the answer comes.
      const { type } = meaning.command;
      if (type === 'say' && voice && view.characters[voice]) return { ...meaning.command, actor: voice, reveal: true };
      return type === 'undo' || type === 'redo' ? { type, step: view.me[type]?.id } : meaning.command;
    }
    if (meaning.kind === 'question') return { text: meaning.prompt, options: meaning.options, asks: true };
    if (meaning.kind === 'error') return { text: meaning.message, options: [] };
    return { text: 'You can type:', options: [...meaning.options, ...ownSuggestions('/')] };
  }

  async function submit(text: string): Promise<void> {
    if (!text.trim() || entered.current === text) return;
    setLast(text);
    type(text);
    entered.current = text;
    setClosed(true);
    setRemark(undefined);
    const result = await commandFor(text).catch((error: unknown) => ({ text: messageOf(error), options: [] }));
    setLine((typed) => (typed === text ? '' : typed));
    const failed = 'type' in result ? !(await send(result)) : result.options.length === 0;
    if (entered.current === text && (failed || !('type' in result))) entered.current = undefined;
    if (failed && 'type' in result && input.current?.value !== '') connection.giveBack(result);
    // At once, so that the next refusal finds the box in use.
    else if (failed) flushSync(() => setLine((typed) => typed || text));
    if (!('type' in result)) setRemark(result);
  }

  function choose({ text }: Suggestion): void {
    if (remark?.asks) void submit(text);
    else type(text);
  }

  function onEnter(): void {
    const chosen = options[remark?.asks && line ? Number(line.normalize('NFKC')) - 1 : active];
    if (chosen) choose(chosen);
    else void submit(line);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // While an input method composes a word, its keys are its own.
    if (event.nativeEvent.isComposing) return;
    const { key, shiftKey } = event;
    const [first] = options;
    if (key === 'ArrowUp' && line === '' && !first) type(last);
    else if (key === 'Escape' && (first || remark)) {
      // A question took the line out of the box, so it is given back.
      if (remark?.asks) setLine(last);
      setRemark(undefined);
      setClosed(true);
    } else if (first && key === 'ArrowDown') setActive((active + 1) % options.length);
    else if (first && key === 'ArrowUp') setActive((Math.max(active, 0) + options.length - 1) % options.length);
    else if (first && key === 'Tab' && !shiftKey && !remark && first.text !== line) choose(options[active] ?? first);
    else return;
    event.preventDefault();
  }

  return (
    <Form className="chat-box" onSubmit={onEnter}>
      <p role="status">
        <Sentence text={remark?.text} />
      </p>
      <Suggestions id={list} options={options} active={active} numbered={remark?.asks} onChoose={choose} />
      {gm && Object.keys(view.characters).length > 0 && <VoicePicker voice={voice} onChange={setVoice} />}
      <input
        ref={input}
        {...comboboxOf({ id: list, options, active })}
        aria-label="Chat"
        dir="auto"
        placeholder="Say something, or / to act"
        enterKeyHint="send"
        value={line}
        onChange={({ target }) => type(target.value)}
        onKeyDown={onKeyDown}
      />
      <IconButton type="submit" icon={SendHorizontal} label="Send" />
    </Form>
  );
}
