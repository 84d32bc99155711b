import { Store } from './store.ts';

type Theme = 'light' | 'dark';

const KEY = 'makimono.theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** The theme in force: the user's choice, or else the device's. */
export const theme = new Store<Theme>('light');

function apply(): void {
  const dark = (localStorage.getItem(KEY) ?? (prefersDark.matches ? 'dark' : 'light')) === 'dark';
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  theme.set(dark ? 'dark' : 'light');
}

export function followTheme(): void {
  prefersDark.addEventListener('change', apply);
  apply();
}

export function switchTheme(): void {
  localStorage.setItem(KEY, theme.value === 'dark' ? 'light' : 'dark');
  apply();
}
