import { type LucideIcon, MoonStar, Sun, Sunset } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SceneLight } from '../../board/index.ts';
import { useTable } from '../connection/use-table.ts';
import { IconButton } from '../ui/button.tsx';

export const LIGHTS: { value: SceneLight; label: string; icon: LucideIcon }[] = [
  { value: 'day', label: 'Day', icon: Sun },
  { value: 'dusk', label: 'Dusk', icon: Sunset },
  { value: 'night', label: 'Night', icon: MoonStar },
];

/** S-1: a scene's light, in one tap. */
export function LightSwitch({ scene }: { scene: string }): ReactElement {
  const { view, send } = useTable();
  const now = view.scenes[scene]?.light ?? 'day';
  return (
    <fieldset className="light-switch" aria-label="Light">
      {LIGHTS.map(({ value, label, icon }) => (
        <IconButton
          key={value}
          icon={icon}
          label={label}
          aria-pressed={value === now}
          onClick={() => value !== now && send({ type: 'edit-scene', scene, light: value })}
        />
      ))}
    </fieldset>
  );
}
