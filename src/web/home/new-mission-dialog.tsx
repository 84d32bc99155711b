import { type ReactElement, useState } from 'react';
import type { Briefing, MissionOrder } from '../../generate/missions/order.ts';
import type { RulesetSummary } from '../../server/base/protocol.ts';
import { DIFFICULTIES, GeneratorDialog, KINDS } from '../generator/generator-dialog.tsx';
import { address, goTo } from '../navigation.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { LinkField } from '../ui/link-field.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import { useHostKey } from './host-key.tsx';
import { openCreated } from './open-created.ts';

type Company = 'gm' | 'alone' | 'together';

/** The order that the address holds, which is how a mission is shared, and outlasts a reload. */
function orderInAddress(): MissionOrder | undefined {
  const { seed = '', kind, difficulty } = Object.fromEntries(address.value.searchParams);
  const among = <Key extends string>(all: Record<Key, unknown>, wanted?: string): Key | undefined =>
    (Object.keys(all) as Key[]).find((key) => key === wanted);
  if (!/^-?\d{1,15}$/.test(seed)) return undefined;
  return { seed: Number(seed), kind: among(KINDS, kind), difficulty: among(DIFFICULTIES, difficulty) ?? 'fair' };
}

function pathOf(game: string, { seed, kind, difficulty = 'fair' }: MissionOrder): string {
  return `/?${new URLSearchParams({ game, seed: `${seed}`, difficulty, ...(kind && { kind }) })}`;
}

export function NewMissionDialog({ game, onClose }: { game: RulesetSummary; onClose(): void }): ReactElement {
  const [hostKeyField, post] = useHostKey();
  const [first] = useState(orderInAddress);
  const [player, setPlayer] = useState('');
  const [busy, run] = useBusy();

  async function begin(generate: MissionOrder, { name }: Briefing, company: Company): Promise<void> {
    const seat = company === 'gm' ? {} : { solo: true, player: player.trim() || undefined };
    openCreated(await post('tables', { name, ruleset: game.id, generate, ...seat }), name, {
      toInvite: company === 'together',
    });
  }

  return (
    <GeneratorDialog
      title={game.name}
      first={first}
      fields={hostKeyField}
      ask={(order) => post('generated-mission', { ...order, ruleset: game.id })}
      onOrder={(order) => goTo(pathOf(game.id, order), { replace: true })}
      details={(order) => (
        <>
          <TextField
            label="Your name"
            help={`If you play with no ${game.terms.gm}.`}
            value={player}
            onChange={setPlayer}
          />
          <p className="field-label">Share this mission</p>
          <LinkField label="Link to this mission" link={location.origin + pathOf(game.id, order)} />
        </>
      )}
      begin={(order, briefing) => (
        <>
          <Button disabled={busy} onClick={() => run(() => begin(order, briefing, 'gm'))}>
            As {game.terms.gm}
          </Button>
          <Button disabled={busy} onClick={() => run(() => begin(order, briefing, 'together'))}>
            With friends
          </Button>
          <Button look="primary" disabled={busy} onClick={() => run(() => begin(order, briefing, 'alone'))}>
            Play alone
          </Button>
        </>
      )}
      onClose={onClose}
    />
  );
}
