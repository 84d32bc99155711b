/** As a `ref`, it scrolls to an element as that appears. One written in place would scroll again at every render. */
export function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
