/** Copies a field's text, and says whether it could. The clipboard API is missing over plain HTTP. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null): boolean {
  field?.select();
  return field !== null && document.execCommand('copy');
}
