import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, type Ref, useSyncExternalStore } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import type { Camera } from '../camera/camera.ts';
import type { Prompt, PromptButton } from '../modes/mode.ts';

/** How much of the board's foot the bar takes. */
const BAR_PIXELS = 66;

interface PromptBarProps {
  ref: Ref<HTMLDivElement>;
  prompt?: Prompt;
  camera: Camera;
  onCancel?(): void;
  children: ReactNode;
}

function BarButton({ label, primary, pressed, icon, stepper, run }: PromptButton): ReactElement {
  if (icon && stepper) return <IconButton look="plain" icon={icon} label={label} data-repeats onClick={run} />;
  return (
    <Button look={primary ? 'primary' : 'plain'} icon={icon} aria-pressed={pressed} onClick={run}>
      {label}
    </Button>
  );
}

export function PromptBar({ ref, prompt, camera, onCancel, children }: PromptBarProps): ReactElement {
  const isTall = prompt?.detail !== undefined || (prompt?.buttons?.length ?? 0) > 3;
  const covers = useSyncExternalStore(camera.watch, () => {
    const top = camera.screen.height - BAR_PIXELS * (isTall ? 1.7 : 1);
    return prompt?.about && camera.y + (prompt.about[1] + 1) * camera.zoom > top;
  });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape on any of its buttons does what it does on the map
    <div
      ref={ref}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onCancel?.()}
      className={prompt ? 'board-plate board-bar row' : 'visually-hidden'}
      data-high={covers}
    >
      <p role="status">
        {prompt?.text}
        {prompt?.warning && <span className="problem"> {prompt.warning}</span>}
        {prompt?.detail && <small> {prompt.detail}</small>}
      </p>
      {children}
      {prompt?.buttons?.map((button, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a button keeps the focus when Open becomes Close
        <BarButton key={index} {...button} />
      ))}
      {prompt && onCancel && <IconButton icon={X} label="Never mind" onClick={onCancel} />}
    </div>
  );
}
