// An entry that names no icon gets one from its own data, so homebrew and older tables have them too.
import { ICON_GROUPS, ICON_NAMES, type IconName } from './icons.ts';
import { type Fields, isFields, lookup, readPath } from './json.ts';

export type EntrySort = 'weapon' | 'technique' | 'item' | 'condition';

const ELEMENT_LOOKS = ['fire', 'water', 'wind', 'earth', 'lightning', 'ice', 'poison'] as const;
export type ElementLook = (typeof ELEMENT_LOOKS)[number];

const USUAL: Record<EntrySort, IconName> = { weapon: 'sword', technique: 'seal', item: 'bag', condition: 'condition' };
const OVER_AN_AREA: Partial<Record<ElementLook, IconName>> = {
  fire: 'explosion',
  water: 'wave',
  wind: 'whirlwind',
  earth: 'rockfall',
  lightning: 'storm',
};
const PREVENTING: Record<string, IconName> = {
  moving: 'snared',
  acting: 'stunned',
  techniques: 'sealed',
  reactions: 'confused',
  seeing: 'blinded',
};
const RAISING: Record<string, IconName> = {
  attack: 'aim',
  defense: 'guard',
  damage: 'strength',
  speed: 'speed',
  stealth: 'shadow',
  awareness: 'eye',
};

const BY_WORD = new Map(
  Object.values(ICON_GROUPS)
    .flatMap((group) => Object.entries<string>(group))
    .flatMap(
      ([icon, words]) => `${icon} ${words}`.match(/\S+/g)?.map((word) => [word, icon as IconName] as const) ?? [],
    ),
);

/** The last word counts most, as "Iron fan" is a fan. */
function byName(name: unknown): IconName | undefined {
  if (typeof name !== 'string') return undefined;
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const named = (word: string, index: number): IconName | undefined =>
    BY_WORD.get(`${words[index - 1]}-${word}`) ?? BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, ''));
  return words.map(named).findLast(Boolean);
}

function namesIn(list: unknown): unknown[] {
  return isFields(list) ? Object.keys(list) : [list].flat();
}

/** What its damage looks like. A homebrew type, such as "frost", goes by its name. */
export function elementOf(entry: object): ElementLook | undefined {
  const { damageType, element, zone, eachTurn } = entry as Fields & { zone?: Fields; eachTurn?: Fields };
  const icons = [damageType, element, zone?.damageType, eachTurn?.damageType].map(byName);
  return ELEMENT_LOOKS.find((look) => icons.includes(look));
}

/** What a technique does is a better guide than its name, which may be poetic. */
function byWorkings(entry: Fields): IconName | undefined {
  if (entry.negate) return 'counter';
  if (readPath(entry, 'summon.copy')) return 'clones';
  if (entry.barrier) return 'wall';
  if (entry.disguise) return 'disguise';
  if (entry.teleport) return 'step';
  if (readPath(entry, 'zone.obscures')) return 'mist';
  const element = entry.damage || entry.zone ? elementOf(entry) : undefined;
  if (!element || entry.zone) return element;
  const shape = isFields(entry.area) ? entry.area.shape : entry.area;
  if (element === 'fire' && shape !== 'radius') return shape ? 'fire-breath' : 'fireball';
  return (shape ? OVER_AN_AREA[element] : undefined) ?? element;
}

function byEffects(entry: Fields, sort: EntrySort): IconName | undefined {
  if (entry.summon) return 'summons';
  if (entry.heal || entry.cures || readPath(entry, 'eachTurn.heal')) return sort === 'item' ? 'salve' : 'heal';
  if (entry.restore || readPath(entry, 'eachTurn.restore')) return sort === 'item' ? 'flask' : 'focus';
  if (sort === 'weapon') {
    if (entry.kind === 'thrown') return 'kunai';
    if (entry.natural) return 'claw';
    return entry.kind === 'ranged' || (entry.range && entry.kind !== 'melee') ? 'bow' : undefined;
  }
  const raised = isFields(entry.bonus) ? Object.entries(entry.bonus).filter(([, bonus]) => Number(bonus) > 0) : [];
  return [
    elementOf(entry),
    ...namesIn(entry.conditions).map(byName),
    ...namesIn(entry.prevents).map((what) => lookup(PREVENTING, `${what}`)),
    ...raised.map(([to]) => lookup(RAISING, to)),
    entry.resistances ? 'guard' : undefined,
    entry.damage ? lookup<IconName>({ slashing: 'slash', piercing: 'thrust' }, `${entry.damageType}`) : undefined,
    entry.damage ? (entry.area ? 'explosion' : 'fist') : undefined,
  ].find((icon): icon is IconName => icon !== undefined);
}

/** With no `entry` it goes by the name alone, and so tells nothing that the name does not. */
export function iconFor(sort: EntrySort, name: string, entry: object = {}): IconName {
  const fields = entry as Fields;
  return (
    (fields.icon ? ICON_NAMES.find((icon) => icon === fields.icon) : undefined) ??
    (sort === 'technique' ? byWorkings(fields) : undefined) ??
    byName(name) ??
    byEffects(fields, sort) ??
    USUAL[sort]
  );
}
