import { type ReactElement, useState } from 'react';
import type { SceneLight } from '../../board/index.ts';
import { capitalised } from '../../engine/base/names.ts';
import type { SceneMap } from '../../engine/state/kinds.ts';
import type { FloorLook } from '../../engine/state/written-map.ts';
import { FLOORS } from '../board/looks.ts';
import { messageOf } from '../connection/api.ts';
import { PICTURE_TYPES, uploadPicture } from '../connection/use-picture.ts';
import { useAnswer } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { DraftNotice } from '../ui/draft-notice.tsx';
import { Chips } from '../ui/inputs/chips.tsx';
import { Select, TextArea, TextField, Toggle } from '../ui/inputs/field.tsx';
import { type Alignment, alignedMap, alignmentFor, alignmentOf, type Picture } from './alignment.ts';
import { GridAligner } from './grid-aligner.tsx';
import { ImportedSummary } from './imported-summary.tsx';
import { LIGHTS } from './light-switch.tsx';
import { chosenMap, type Imported, readMapFile } from './map-file.ts';
import { anySeed, type PlaceChoice, PlacePicker } from './place-picker.tsx';
import { type SceneForm, sceneChanges } from './scene-changes.ts';

type Source = 'grid' | 'place' | 'file' | 'none';
/** `kept`: the scene's own picture, whose map keeps its size unless it is aligned anew. */
type Backdrop = { picture: Picture; alignment: Alignment; kept?: boolean };

const SOURCES: { value: Source; label: string }[] = [
  { value: 'grid', label: 'A grid to draw on' },
  { value: 'place', label: 'A place made for you' },
  { value: 'file', label: 'A picture or a Universal VTT file' },
  { value: 'none', label: 'No map' },
];

interface SceneDialogProps {
  /** Absent: a new one. */
  scene?: string;
  onSaved(scene: string): void;
  onClose(): void;
}

export function SceneDialog({ scene, onSaved, onClose }: SceneDialogProps): ReactElement {
  const table = useTable();
  const [old] = useState(scene === undefined ? undefined : table.view.scenes[scene]);
  const lying = old?.map?.picture;
  const oldWords = { name: old?.name ?? '', description: old?.description ?? '', notes: old?.notes ?? '' };
  const [words, setWords, draft] = useDraft(`scene.${scene ?? ''}`, oldWords);
  const [source, setSource] = useState<Source>(lying ? 'file' : old && !old.map ? 'none' : 'grid');
  const [size, setSize] = useState({ width: `${old?.map?.width ?? 24}`, height: `${old?.map?.height ?? 16}` });
  const [ground, setGround] = useState<FloorLook>(old?.map?.ground ?? 'plain');
  const [fog, setFog] = useState(old?.fog ?? true);
  const [light, setLight] = useState<SceneLight>(old?.light ?? 'day');
  const [backdrop, setBackdrop] = useState<Backdrop | undefined>(
    old?.map && lying && { picture: lying, alignment: alignmentOf(old.map), kept: true },
  );
  const [imported, setImported] = useState<Imported>();
  const [choice, setChoice] = useState<PlaceChoice>(() => ({ kind: 'compound', seed: anySeed() }));
  const isPlace = source === 'place';
  const offered = useAnswer('place', isPlace ? { ...choice, light } : undefined, 'place');
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  const attempt = async (work: () => Promise<void>): Promise<void> => {
    setBusy(true);
    setProblem(undefined);
    await work().catch((error) => setProblem(messageOf(error)));
    setBusy(false);
  };
  const take = async (file: File): Promise<void> => {
    const read = old ? { picture: await uploadPicture(table, file) } : await readMapFile(table, file);
    setImported('imported' in read ? read.imported : undefined);
    if ('imported' in read) setLight(read.imported.light ?? 'day');
    setBackdrop(
      'picture' in read ? { ...read, alignment: alignmentFor(read.picture, file.name, old?.map) } : undefined,
    );
    const name = file.name
      .replace(/\.\w+$/, '')
      .replace(/[-_]+/g, ' ')
      .slice(0, 80);
    setWords((typed) => ({ ...typed, name: typed.name || capitalised(name) }));
  };
  const mapOf = (): SceneMap | undefined => {
    if (source === 'none') return undefined;
    if (source === 'grid') return { width: Number(size.width), height: Number(size.height), ground };
    if (backdrop) return backdrop.kept ? old?.map : alignedMap(backdrop.picture, backdrop.alignment);
    if (!imported) throw new Error('Choose a file first.');
    return chosenMap(imported);
  };
  const formOf = (): SceneForm => {
    const map = mapOf();
    const entrance = old?.map || !map ? undefined : [Math.floor(map.width / 2), map.height - 1];
    const ground = map?.ground ?? old?.map?.ground;
    return { ...words, light, fog: fog && map !== undefined, map: map && { ...map, ground, entrance } };
  };
  const [opened] = useState(() => old && { ...formOf(), ...oldWords });
  const save = async (): Promise<void> => {
    const fields = opened ? sceneChanges(opened, formOf()) : formOf();
    const type = old ? 'edit-scene' : 'add-scene';
    const reply = fields && (await draft.sending(() => table.request({ type, scene, ...fields })));
    const saved = reply?.made ?? scene;
    if (saved !== undefined) onSaved(saved);
    onClose();
  };
  const savePlace = async (): Promise<void> => {
    const { place, commands } = await table.query('place', {
      ...choice,
      light,
      fog,
      name: words.name.trim() || undefined,
    });
    await draft.sending(() => table.request({ type: 'batch', commands }));
    onSaved(place.entrance.scene);
    onClose();
  };
  const remove = async (): Promise<void> => {
    await draft.sending(() => table.request({ type: 'remove-scene', scene }));
    onClose();
  };
  const cells = (key: 'width' | 'height', label: string): ReactElement => (
    <TextField
      label={label}
      type="number"
      required
      min={1}
      max={10_000}
      value={size[key]}
      onChange={(value) => setSize({ ...size, [key]: value })}
    />
  );
  const footer = (
    <>
      <p className="problem grow" role="alert">
        {problem ?? offered.failure}
      </p>
      {old && (
        <Button look="danger" disabled={busy} onClick={() => attempt(remove)}>
          Remove scene
        </Button>
      )}
      <Button type="submit" look="primary" disabled={busy}>
        {busy ? 'Working…' : old ? 'Save' : 'Prepare scene'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={old ? 'Edit scene' : 'New scene'}
      footer={footer}
      onSubmit={() => attempt(isPlace ? savePlace : save)}
      onClose={onClose}
    >
      <DraftNotice draft={draft} />
      <TextField
        label="Name"
        data-autofocus
        required={!isPlace}
        placeholder={offered.result?.place.name}
        maxLength={isPlace ? 60 : 80}
        value={words.name}
        onChange={(name) => setWords({ ...words, name })}
      />
      <Select
        label="Map"
        options={SOURCES.filter(({ value }) => !old || value !== 'place')}
        value={source}
        onChange={setSource}
        help={old?.map && source === 'none' ? 'All that is drawn on it goes too.' : undefined}
      />
      {source === 'grid' && (
        <div className="scene-numbers">
          {cells('width', 'Cells across')}
          {cells('height', 'Cells down')}
          <Select label="Ground" options={FLOORS} value={ground} onChange={setGround} />
        </div>
      )}
      {source === 'file' && (
        <TextField
          label="File"
          type="file"
          accept={old ? PICTURE_TYPES : undefined}
          help={`PNG, JPEG, WebP, GIF or AVIF${old ? '' : ', or .dd2vtt, .df2vtt or .uvtt'}.`}
          onInput={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) void attempt(() => take(file));
          }}
        />
      )}
      {source === 'file' && imported && <ImportedSummary imported={imported} onChange={setImported} />}
      {source === 'file' && backdrop && (
        <GridAligner
          key={backdrop.picture.id}
          {...backdrop}
          onChange={(alignment) => setBackdrop({ picture: backdrop.picture, alignment })}
        />
      )}
      <Chips label="Light" options={LIGHTS} chosen={[light]} onChange={([chosen]) => setLight(chosen ?? light)} />
      {isPlace && <PlacePicker choice={choice} place={offered.result?.place} onChange={setChoice} />}
      {source !== 'none' && (
        <Toggle
          label="Fog"
          help="Players see only what their side sees or remembers."
          checked={fog}
          onChange={setFog}
        />
      )}
      {!isPlace && (
        <>
          <TextArea
            label="Told to the players on arrival"
            value={words.description}
            onChange={(description) => setWords({ ...words, description })}
          />
          <TextArea label="My notes" value={words.notes} onChange={(notes) => setWords({ ...words, notes })} />
        </>
      )}
    </Dialog>
  );
}
