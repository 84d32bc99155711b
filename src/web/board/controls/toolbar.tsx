import {
  ArrowUpDown,
  ArrowUpFromLine,
  Blinds,
  Box,
  BrickWall,
  CloudFog,
  Compass,
  DoorClosed,
  Eraser,
  Eye,
  EyeOff,
  Grid2x2,
  Lamp,
  LogIn,
  type LucideIcon,
  Moon,
  MousePointer2,
  PencilRuler,
  Radio,
  RotateCcw,
  Ruler,
  Signature,
  Square,
  SquareDashedMousePointer,
  Type,
  Waves,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { SceneMap } from '../../../engine/state/kinds.ts';
import { useTable } from '../../connection/use-table.ts';
import { LightSwitch } from '../../scenes/light-switch.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Counter } from '../../ui/inputs/counter.tsx';
import { Select, TextField, Toggle } from '../../ui/inputs/field.tsx';
import { DOORS, FLOORS, INKS, SOLIDS } from '../looks.ts';
import { type ToolName, type ToolOptions, toolOf, USUAL_HEIGHT } from '../modes/tools.ts';

type Listing = [tool: ToolName, label: string, icon: LucideIcon];

const COMMON: Listing[] = [
  ['move', 'Select and move', MousePointer2],
  ['ruler', 'Ruler', Ruler],
  ['ping', 'Ping', Radio],
];
const GROUP: Listing = ['group', 'Select several', SquareDashedMousePointer];
const DRAWING: Listing[] = [
  ['room', 'Room', Square],
  ['wall', 'Wall', BrickWall],
  ['door', 'Door', DoorClosed],
  ['window', 'Window', Blinds],
  ['floor', 'Floor', Grid2x2],
  ['solid', 'Solid', Box],
  ['water', 'Water', Waves],
  ['height', 'Height', ArrowUpFromLine],
  ['stairs', 'Stairs', ArrowUpDown],
  ['label', 'Label', Type],
  ['mark', 'Pen', Signature],
  ['entrance', 'Entrance', LogIn],
  ['erase', 'Erase', Eraser],
];
const FOG: Listing[] = [
  ['reveal', 'Reveal', Eye],
  ['hide', 'Hide', EyeOff],
  ['reset', 'Reset', RotateCcw],
];

const NIGHT: Listing[] = [
  ['lantern', 'Lantern', Lamp],
  ['guard', 'Guard', Compass],
];

type Kit = 'drawing' | 'fog' | 'night';
const KITS: Record<Kit, { label: string; tools: Listing[] }> = {
  drawing: { label: 'Drawing tools', tools: DRAWING },
  fog: { label: 'Fog tools', tools: FOG },
  night: { label: 'Tools for light and guards', tools: NIGHT },
};

export function kitOf(tool: ToolName): Kit | undefined {
  return (Object.keys(KITS) as Kit[]).find((kit) => KITS[kit].tools.some(([name]) => name === tool));
}

interface ToolbarProps {
  scene: string;
  tool: ToolName;
  onTool(tool: ToolName): void;
}

export function Toolbar({ scene, tool, onTool }: ToolbarProps): ReactElement {
  const { gm, view, send } = useTable();
  const kit = kitOf(tool);
  const fog = view.scenes[scene]?.fog ?? false;
  const opener = (own: typeof kit, label: string, icon: LucideIcon, first: ToolName): ReactElement => (
    <IconButton
      icon={icon}
      label={label}
      aria-pressed={kit === own}
      onClick={() => onTool(kit === own ? 'move' : first)}
    />
  );
  return (
    <div className="board-tools">
      <fieldset className="board-plate" aria-label="Map tools">
        {(gm ? COMMON.toSpliced(1, 0, GROUP) : COMMON).map(([name, label, icon]) => (
          <IconButton
            key={name}
            className={name === 'ping' || (name === 'move' && !gm) ? 'board-spare' : undefined}
            icon={icon}
            label={label}
            aria-pressed={tool === name}
            onClick={() => onTool(tool === name ? 'move' : name)}
          />
        ))}
        {gm && opener('drawing', 'Draw', PencilRuler, 'room')}
        {gm && opener('night', 'Light and guards', Moon, 'guard')}
        {gm && opener('fog', 'Fog', CloudFog, 'reveal')}
      </fieldset>
      {kit && (
        <fieldset className="board-plate board-kit" aria-label={KITS[kit].label}>
          {kit === 'night' && <LightSwitch scene={scene} />}
          {kit === 'fog' && (
            <Toggle label="Fog on" checked={fog} onChange={(on) => send({ type: 'edit-scene', scene, fog: on })} />
          )}
          {(kit === 'fog' && !fog ? [] : KITS[kit].tools).map(([name, label, icon]) => (
            <Button key={name} look="quiet" icon={icon} aria-pressed={tool === name} onClick={() => onTool(name)}>
              {label}
            </Button>
          ))}
        </fieldset>
      )}
    </div>
  );
}

const RAISED: { value: ToolOptions['raises']; label: string }[] = [
  { value: 'floor', label: 'Floor' },
  { value: 'wall', label: 'Wall' },
];

interface ToolFieldsProps {
  map: SceneMap;
  tool: ToolName;
  options: ToolOptions;
  onChange(options: ToolOptions): void;
}

export function ToolFields({ tool, map, options, onChange }: ToolFieldsProps): ReactElement {
  const { unit } = useTable().ruleset;
  const set =
    <Key extends keyof ToolOptions>(key: Key) =>
    (value: ToolOptions[Key]): void =>
      onChange({ ...options, [key]: value });
  const has = (key: keyof ToolOptions): boolean => toolOf(tool)?.options?.includes(key) ?? false;
  return (
    <>
      {has('floor') && !(tool === 'room' && map.picture) && (
        <Select label="Floor" options={FLOORS} value={options.floor} onChange={set('floor')} />
      )}
      {has('solid') && <Select label="Look" options={SOLIDS} value={options.solid} onChange={set('solid')} />}
      {has('door') && <Select label="Kind" options={DOORS} value={options.door} onChange={set('door')} />}
      {has('colour') && <Select label="Colour" options={INKS} value={options.colour} onChange={set('colour')} />}
      {has('text') && <TextField label="Text" maxLength={80} value={options.text} onChange={set('text')} />}
      {has('raises') && <Select label="Of a" options={RAISED} value={options.raises} onChange={set('raises')} />}
      {has('height') && (
        <Counter
          label={`Height in ${unit.short}`}
          min={-1_000}
          max={1_000}
          value={options.height}
          usual={USUAL_HEIGHT * unit.perCell}
          onChange={set('height')}
        />
      )}
      {has('snap') && <Toggle label="Snap to grid" checked={options.snap} onChange={set('snap')} />}
      {has('wholeWalls') && <Toggle label="Whole walls" checked={options.wholeWalls} onChange={set('wholeWalls')} />}
      {has('gmOnly') && <Toggle label="Only for me" checked={options.gmOnly} onChange={set('gmOnly')} />}
    </>
  );
}
