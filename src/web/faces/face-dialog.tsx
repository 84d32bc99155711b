import { type ReactElement, useEffect, useState } from 'react';
import type { Fields } from '../../engine/base/json.ts';
import type { CharacterView } from '../../engine/view/types.ts';
import { PICTURE_TYPES, uploadPicture } from '../connection/use-picture.ts';
import { useTable } from '../connection/use-table.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { FileButton } from '../ui/inputs/file-button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';
import type { Crop } from './crop.ts';
import { Cropper } from './cropper.tsx';
import { FaceBuilder } from './face-builder.tsx';
import { fileOf, loadImage, penOn, portraitSquare } from './images.ts';
import { isAnimated } from './is-animated.ts';

const PORTRAIT_PIXELS = 640;

function cut(image: HTMLImageElement, { left, top, side }: Crop): Promise<Blob> {
  const size = Math.min(PORTRAIT_PIXELS, Math.ceil(side));
  const pen = penOn(size);
  pen.drawImage(image, left, top, side, side, 0, 0, size, size);
  return fileOf(pen);
}

interface FaceDialogProps {
  id: string;
  character: CharacterView;
  onClose(): void;
}

/** Draws a character's face, or crops a picture to show in its place. */
export function FaceDialog({ id, character, onClose }: FaceDialogProps): ReactElement {
  const table = useTable();
  const [face, setFace, draft] = useDraft(`face.${id}`, character.face ?? '');
  const [upload, setUpload] = useState<{ image: HTMLImageElement; crop: Crop; whole?: File }>();
  const [busy, run] = useBusy();
  const address = upload?.image.src;
  useEffect(() => (address ? () => URL.revokeObjectURL(address) : undefined), [address]);

  async function open(file: File): Promise<void> {
    const image = await loadImage(URL.createObjectURL(file)).catch(() => {
      throw new Error('That is not a picture that this browser can open. Try a PNG or a JPEG.');
    });
    const [left, top, side] = portraitSquare(image);
    setUpload({ image, crop: { left, top, side }, whole: (await isAnimated(file)) ? file : undefined });
  }

  async function save(): Promise<void> {
    const sheet: Fields = upload
      ? { portrait: (await uploadPicture(table, upload.whole ?? (await cut(upload.image, upload.crop)))).id }
      : { face, portrait: null };
    if (await draft.sending(() => table.send({ type: 'edit-sheet', actor: id, sheet }))) onClose();
  }

  return (
    <Dialog
      title={`The face of ${character.name}`}
      wide={!upload}
      onClose={onClose}
      footer={
        <>
          {upload ? (
            <Button onClick={() => setUpload(undefined)}>Draw one instead</Button>
          ) : (
            <FileButton label="Use a picture" accept={PICTURE_TYPES} onFile={open} />
          )}
          <Button look="primary" disabled={busy} onClick={() => run(save)}>
            {upload ? 'Use this picture' : 'Use this face'}
          </Button>
        </>
      }
    >
      {character.portrait && !upload && <p className="soft">A picture is shown now. This face would take its place.</p>}
      {upload?.whole ? (
        <div className="cropper stack">
          <img src={address} alt="" width={200} />
          <p className="soft">It is used whole, so that it keeps moving.</p>
          <Button onClick={() => setUpload({ ...upload, whole: undefined })}>Crop a still instead</Button>
        </div>
      ) : upload ? (
        <Cropper {...upload} onChange={(change) => setUpload((old) => old && { ...old, crop: change(old.crop) })} />
      ) : (
        <FaceBuilder face={face} onChange={setFace} />
      )}
    </Dialog>
  );
}
