export async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

/** The square of a picture that is shown as a portrait: left, top and side. A head is nearer the top than the middle. */
export function portraitSquare({ width, height }: { width: number; height: number }): [number, number, number] {
  const side = Math.min(width, height);
  return [(width - side) / 2, (height - side) / 4, side];
}

export function penOn(width: number, height = width): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('This browser has no room for another picture.');
  pen.imageSmoothingQuality = 'high';
  return pen;
}

export function fileOf({ canvas }: CanvasRenderingContext2D): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((file) => (file ? resolve(file) : reject(new Error('The picture could not be made.')))),
  );
}
