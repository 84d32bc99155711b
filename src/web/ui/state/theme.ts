import { readStoredText, writeStoredText } from './browser-storage.ts';
import { Store } from './store.ts';

type Theme = 'light' | 'dark';

const KEY = 'makimono.theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** The theme in force: the user's choice, or else the device's. */
export const theme = new Store<Theme>('light');

function show(shade: string = prefersDark.matches ? 'dark' : 'light'): void {
  const shown = shade === 'dark' ? 'dark' : 'light';
  document.documentElement.dataset.theme = shown;
  theme.set(shown);
}

export function followTheme(): void {
  const apply = (): void => show(readStoredText(KEY));
  prefersDark.addEventListener('change', apply);
  apply();
}

export function switchTheme(): void {
  show(theme.value === 'dark' ? 'light' : 'dark');
  writeStoredText(KEY, theme.value);
}
