import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Announcements } from './announcements.tsx';
import { IconButton } from './button.tsx';
import { Notices } from './notices.tsx';

interface DialogProps {
  title: string;
  wide?: boolean;
  /** Buttons that stay in view while the body scrolls. */
  footer?: ReactNode;
  /** Enter in a field, or a `type="submit"` button. */
  onSubmit?(): void;
  onClose(): void;
  children: ReactNode;
}

/** A modal, open for as long as it is mounted. Focus starts on the element marked `data-autofocus`. */
export function Dialog({ title, wide, footer, onSubmit, onClose, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);
  const Body = onSubmit ? 'form' : 'div';
  return (
    <dialog
      ref={ref}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={id}
      onClose={({ target, currentTarget }) => target === currentTarget && !currentTarget.open && onClose()}
    >
      <div className="dialog-head row">
        <h2 id={id} className="grow">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <Body
        className="dialog-content"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <div className="dialog-body stack">{children}</div>
        {footer && <div className="dialog-foot row">{footer}</div>}
      </Body>
      <Notices />
      <Announcements />
    </dialog>
  );
}
