import { api, fetchApi } from './api.ts';

export interface Seated {
  id: string;
  token: string;
}

/** Saves one of the table's files as `name`, with the server's extension. A link cannot send the token itself. */
export async function download({ id, token }: Seated, path: string, name: string): Promise<void> {
  const response = await fetchApi(`tables/${id}/${path}`, { token });
  const extension = /filename="[^"]*(\.\w+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  saveFile(await response.blob(), name + extension);
}

export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What the person said of how to read a file, such as its `encoding`. */
export type FileAnswers = Record<string, string>;

export function upload<Answer>(
  { id, token }: Seated,
  path: string,
  file: File,
  answers: FileAnswers = {},
): Promise<Answer> {
  return api(`tables/${id}/${path}?${new URLSearchParams({ name: file.name, ...answers })}`, { token, body: file });
}
