import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import type { Prompt } from './modes/mode.ts';

interface PromptBarProps {
  prompt?: Prompt;
  onCancel?(): void;
  children: ReactNode;
}

export function PromptBar({ prompt, onCancel, children }: PromptBarProps): ReactElement {
  return (
    <div className={prompt ? 'board-plate board-bar row' : 'visually-hidden'}>
      <p role="status">
        {prompt?.text} {prompt?.warning && <span className="problem">{prompt.warning}</span>}
      </p>
      {children}
      {prompt?.buttons?.map(({ label, primary, run }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a button keeps the focus when Open becomes Close
        <Button key={index} look={primary ? 'primary' : 'plain'} onClick={run}>
          {label}
        </Button>
      ))}
      {prompt && onCancel && <IconButton icon={X} label="Never mind" onClick={onCancel} />}
    </div>
  );
}
