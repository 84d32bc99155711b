/** With a true minus sign. */
export function signedForScreen(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
