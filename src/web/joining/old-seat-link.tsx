import { type ReactElement, useState } from 'react';
import { api, Refused } from '../connection/api.ts';
import { goTo } from '../navigation.ts';
import { secretsIn } from '../seats/addresses.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { Form } from '../ui/inputs/form.tsx';
import { useBusy } from '../ui/state/use-busy.ts';

/** A seat's link outlives the address that it was made for. */
export function OldSeatLink({ id }: { id: string }): ReactElement {
  const [pasted, setPasted] = useState('');
  const [busy, run] = useBusy();

  async function sit(): Promise<void> {
    const secrets = secretsIn(id, pasted);
    if (!secrets) throw new Error('That is not a link to a seat at this table.');
    await api(`tables/${id}/summary`, { token: secrets.get('token') ?? '' }).catch((error) => {
      const isEnded = error instanceof Refused && error.failure.code === 'unauthorized';
      throw isEnded ? new Error('That link has been ended. Ask for your seat back with the invitation.') : error;
    });
    goTo(`/t/${id}#${secrets}`, { replace: true });
  }

  return (
    <Form className="row field-and-button" onSubmit={() => run(sit)}>
      <TextField label="Your saved seat link" required value={pasted} onChange={setPasted} />
      <Button type="submit" disabled={busy}>
        Back to my seat
      </Button>
    </Form>
  );
}
