import { Store } from './ui/store.ts';

export const address = new Store(new URL(location.href));

const follow = (): void => address.set(new URL(location.href));
window.addEventListener('popstate', follow);

export function goTo(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', path);
  follow();
}
