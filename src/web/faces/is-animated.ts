/** A canvas keeps one frame, so a picture that moves cannot be cropped on one. */
export async function isAnimated(file: Blob): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, 21).arrayBuffer());
  const text = String.fromCharCode(...head);
  // Only an extended WebP can move, and it has a flag for that. Nothing at the head of a GIF says, so any may.
  return text.startsWith('GIF8') || (text.startsWith('WEBPVP8X', 8) && ((head[20] ?? 0) & 2) !== 0);
}
