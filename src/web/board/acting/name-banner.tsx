import type { CSSProperties, ReactElement } from 'react';
import type { IconName } from '../../../engine/base/icons.ts';
import type { Visual } from '../../../engine/state/schemas/visuals.ts';
import { EntryIcon } from '../../icons/entry-icon.tsx';
import { noise } from '../paint/ink.ts';
import './name-banner.css';

const BRISTLES = 34;

/** One sweep of a wide brush, in a box of 1000 by 100: each bristle lands with the rest, and runs dry by itself. */
function sweep(salt: number): string {
  return Array.from({ length: BRISTLES }, (_, index) => {
    const edge = Math.abs((2 * index) / (BRISTLES - 1) - 1);
    const y = 10 + (80 * index) / BRISTLES;
    const start = 8 + 50 * edge ** 2.5 + 16 * noise(index, salt) + index;
    const end = 1000 - 150 * noise(index, salt, 1) - 190 * edge ** 6;
    const [bow, half] = [y - 7 + 3 * edge * noise(index, salt, 2), 3.2 - 1.8 * edge ** 4];
    const upper = `C${start + 20} ${y - half} ${end - 260} ${bow - 2 * half} ${end} ${y - 3}`;
    return `M${start} ${y + 2}${upper}C${end - 260} ${bow + 2 * half} ${start + 20} ${y + half + 4} ${start} ${y + 2}`;
  }).join('');
}

const [UNDER, OVER] = [sweep(1), sweep(2)];

/** A big technique's name, for a second. The log says the same, so a screen reader is not told. */
export function NameBanner({ visual, onEnd }: { visual: Visual; onEnd(): void }): ReactElement {
  const { name = '', icon = 'seal' } = visual;
  return (
    <div
      className="name-banner"
      style={{ '--letters': Math.max(12, name.length) } as CSSProperties}
      aria-hidden
      onAnimationEnd={onEnd}
    >
      <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={UNDER} transform="translate(1010 112) rotate(180)" />
        <path d={OVER} />
      </svg>
      <span>
        <EntryIcon icon={icon as IconName} />
      </span>
      <bdi>{name}</bdi>
    </div>
  );
}
