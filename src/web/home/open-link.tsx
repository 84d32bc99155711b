import { type ReactElement, useState } from 'react';
import { goTo } from '../navigation.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { Form } from '../ui/inputs/form.tsx';
import { notify } from '../ui/state/notice.ts';
import { useMedia } from '../ui/state/use-media.ts';

/** Started from a home screen, the page has no address bar, and may not share the browser's seats. */
export function OpenLink(): ReactElement | undefined {
  const [link, setLink] = useState('');
  if (!useMedia('(display-mode: standalone)')) return undefined;

  function open(): void {
    const { origin, pathname, hash } = new URL(link);
    if (origin === location.origin) goTo(pathname + hash);
    else notify('That link is for another server. Open it in your browser.');
  }

  return (
    <Form className="row field-and-button" onSubmit={open}>
      <TextField label="Invitation or seat link" type="url" required value={link} onChange={setLink} />
      <Button type="submit">Open the link</Button>
    </Form>
  );
}
