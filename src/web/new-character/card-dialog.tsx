import { Download } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useShelf } from '../compendium/use-compendium.ts';
import { messageOf } from '../connection/api.ts';
import { saveFile } from '../connection/files.ts';
import { usePicture } from '../connection/use-picture.ts';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { faceAddress } from '../faces/face-picture.tsx';
import { fileOf, loadImage } from '../faces/images.ts';
import { useOutlines } from '../icons/outlines.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { notify } from '../ui/state/notice.ts';
import { crestOf, kitOf, levelField } from './card-facts.ts';
import { type Card, paintCard } from './paint-card.ts';
import './new-character.css';

const MOST_NUMBERS = 5;

function useCard(id: string): Card | undefined {
  const { view, ruleset } = useTable();
  const character = view.characters[id];
  const panel = useQuery('panel', character && { character: id });
  const villages = useShelf('villages');
  const outlines = useOutlines();
  if (!character || !panel) return undefined;
  const { name, way, village } = character;
  const home = villages.find((one) => one.name === village)?.fields;
  const level = levelField(ruleset);
  const meters = panel.meters
    .filter(({ style }) => style === 'bar')
    .map(({ label, value, max }) => ({ label, value: `${max ?? value}` }));
  const stats = panel.stats.flatMap((group) => group.stats).filter(({ value }) => /^[+−-]?\d+$/.test(value));
  return {
    name,
    calling: [way, level && `${level.label} ${character[level.path] ?? 1}`].filter(Boolean).join(' · '),
    village: village ? { name: village, colour: home?.colour, crest: outlines[crestOf(village, home)] } : undefined,
    numbers: [...meters, ...stats.filter(({ label }) => label !== level?.label)]
      .slice(0, MOST_NUMBERS)
      .map(({ label, value }) => ({ label, value })),
    kit: kitOf(ruleset, character),
    game: ruleset.name,
  };
}

/** A character as a picture to keep. */
export function CardDialog({ id, onClose }: { id: string; onClose(): void }): ReactElement {
  const { name = 'Card', face = '', portrait: uploaded } = useTable().view.characters[id] ?? {};
  const portrait = usePicture(uploaded, 'large');
  const card = useCard(id);
  const written = JSON.stringify(card);
  const [painted, setPainted] = useState<{ file: Blob; address: string }>();

  useEffect(() => {
    if (written === undefined) return;
    let isWanted = true;
    async function paint(): Promise<void> {
      const picture = await loadImage(portrait ?? (await faceAddress(face, 'bust')));
      const file = await fileOf(await paintCard(JSON.parse(written), picture));
      if (isWanted) setPainted({ file, address: URL.createObjectURL(file) });
    }
    paint().catch((error) => notify(messageOf(error)));
    return () => {
      isWanted = false;
    };
  }, [written, face, portrait]);
  useEffect(() => painted && (() => URL.revokeObjectURL(painted.address)), [painted]);

  const told = [
    name,
    card?.calling,
    card?.village?.name,
    ...(card?.numbers ?? []).map(({ label, value }) => `${label} ${value}`),
  ];
  return (
    <Dialog
      title={name}
      onClose={onClose}
      footer={
        <>
          <Button icon={Download} disabled={!painted} onClick={() => painted && saveFile(painted.file, `${name}.png`)}>
            Save as a picture
          </Button>
          <Button look="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      <div className="ninja-card">{painted && <img src={painted.address} alt={told.filter(Boolean).join(', ')} />}</div>
    </Dialog>
  );
}
