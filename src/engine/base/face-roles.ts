// Fills in what a written face leaves out, from its roles and a seed.

import { choicesIn, FACE_PARTS, type Face, type FacePart, PARTS, partOf, wordsOf, writeFace } from './face.ts';

const BARE = 'no-mask no-band no-hat';

/** What anybody may have. Here and below, a word that is repeated is likelier. */
const ANYBODY = `human young young grown grown level-brows arched-brows stern-brows worried-brows bushy-brows black-hair
  black-hair black-hair black-hair black-hair brown-hair brown-hair brown-hair red-hair blue-hair fair-hair
  indigo indigo vermilion vermilion moss moss ochre plum teal teal charcoal charcoal rust snow-trim snow-trim snow-trim
  ochre-trim ochre-trim vermilion-trim vermilion-trim indigo-trim teal-trim
  no-mask no-band no-band headband no-hat
  no-mark no-mark no-mark scar freckles blush mole kimono kimono scarf vest cloak calm-eyes bright-eyes sharp-eyes
  smiling-eyes sleepy-eyes lashes smile smile grin smirk straight-mouth frown`;

/** For each part that a role speaks of, the words to pick from. */
const ROLES: Record<string, string> = {
  man: `cropped spiky swept topknot curls ponytail bald no-beard no-beard no-beard stubble moustache goatee full-beard
    calm-eyes bright-eyes sharp-eyes sleepy-eyes smiling-eyes`,
  woman: `bob long ponytail braid bun twin-buns curls swept no-beard soft soft slim round lashes lashes bright-eyes
    sharp-eyes smiling-eyes level-brows arched-brows arched-brows stern-brows`,
  plain: `${BARE} no-beard no-mark`,
  ninja: `young no-beard scarf scarf vest cloak headband plate-band plate-band no-mask no-mask cloth-mask no-hat`,
  assassin: `hood cloth-mask sharp-eyes stern-brows scarf charcoal indigo plum no-band plate-band`,
  guard: `war-hat armour no-band straight-mouth frown calm-eyes sleepy-eyes wide-eyes`,
  archer: `headband vest no-hat sharp-eyes straight-mouth smirk ponytail topknot`,
  samurai: `grown helmet armour no-band stern-brows sharp-eyes frown straight-mouth`,
  ronin: `grown straw-hat no-hat no-band kimono cloak ponytail sharp-eyes sleepy-eyes scar no-mark smirk frown`,
  bandit: `headband rope-band no-band vest scarf no-mask no-mask eye-patch scar plaster stern-brows bushy-brows grin smirk`,
  brute: `grown square round vest bald cropped topknot rope-band no-band bushy-brows stern-brows frown grin scar plaster`,
  villager: `kimono vest no-hat no-hat kerchief straw-hat no-band smile straight-mouth worried-brows level-brows moss ochre rust indigo`,
  merchant: `grown round soft robe no-band no-hat kerchief smiling-eyes smile grin`,
  noble: `grown topknot long robe tall-cap no-band dot-brows arched-brows sleepy-eyes calm-eyes straight-mouth smirk no-mark plum snow`,
  scholar: `grown slim soft robe kimono spectacles no-band worried-brows level-brows straight-mouth no-mark`,
  monk: `grown bald robe ${BARE} calm-eyes smiling-eyes smile straight-mouth ochre snow charcoal`,
  performer: `paint robe kimono flower no-band arched-brows grin red-lips vermilion rose teal plum`,
};

export const FACE_ROLES = Object.keys(ROLES);

/** What a word of a face brings with it, unless the face says otherwise. */
const IMPLIED: Record<string, string> = {
  dog: 'brown-hair fair-hair grey-hair black-hair',
  boar: 'brown-hair grey-hair',
  ox: 'brown-hair black-hair',
  rat: 'brown-hair grey-hair',
  oni: 'vermilion teal indigo black-hair white-hair',
  old: 'grey-hair white-hair',
  child: 'cropped spiky curls bob twin-buns no-beard soft round bright-eyes wide-eyes no-mark freckles blush plaster',
};

/** For a character with no written face: words of a name, other than roles and kinds themselves, that suggest one. */
const HINTS: Record<string, string> = {
  guard: 'sentry watchman soldier gunner sergeant bailiff spearman ashigaru',
  samurai: 'captain champion general lieutenant warlord',
  assassin: 'killer spy poisoner shinobi',
  bandit: 'thief cutpurse poacher renegade robber pirate',
  brute: 'bruiser thug wrestler strongman doorman',
  villager: 'farmer cook pedlar porter servant passer',
  scholar: 'clerk doctor',
  noble: 'lord magistrate daimyo',
  monk: 'priest pilgrim',
  performer: 'actor tumbler dancer',
  woman: 'madam lady mother',
  dog: 'hound watchdog wolf',
  bird: 'crow raven hawk',
  toad: 'frog',
  turtle: 'snapper tortoise',
  golem: 'clay statue',
  oni: 'demon ogre',
  ghost: 'spirit',
};

function hintsIn(name: string): string[] {
  return (name.toLowerCase().match(/\p{L}+/gu) ?? []).flatMap((word) => {
    if (Object.hasOwn(ROLES, word) || Object.hasOwn(IMPLIED, word) || partOf(word) === 'kind') return word;
    return Object.keys(HINTS).filter((hint) => HINTS[hint]?.split(' ').includes(word));
  });
}

/** FNV-1a, stirred at the end so that "Guard 1" and "Guard 2" have nothing in common. */
function pick<T>(options: readonly T[], seed: string): T {
  let hash = 0x811c9dc5;
  for (let index = 0; index < seed.length; index++) hash = Math.imul(hash ^ seed.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return options[((hash ^ (hash >>> 13)) >>> 0) % options.length] as T;
}

type Leaning = Partial<Record<FacePart, string[]>>;

function leaningOf(text: string): Leaning {
  const words = wordsOf(text);
  const lists = PARTS.map((part) => [part, words.filter((word) => partOf(word) === part)] as const);
  return Object.fromEntries(lists.filter(([, list]) => list.length > 0));
}

const USUAL = leaningOf(ANYBODY);
const LEANINGS = new Map(Object.entries({ ...ROLES, ...IMPLIED }).map(([word, text]) => [word, leaningOf(text)]));

/** The role's options, narrowed to those that `before` has too, if there are any. */
function narrowed(before: readonly string[], wanted: readonly string[] = before): readonly string[] {
  const both = wanted.filter((word) => before.includes(word));
  return both.length > 0 ? both : wanted;
}

/** A whole face. The same seed and words always give the same one. With no words, the seed is read as a name. */
export function faceFor(seed: string, written?: string): string {
  const words = written ? wordsOf(written) : hintsIn(seed);
  const chosen = choicesIn(words);
  const isBearded = chosen.beard !== undefined && chosen.beard !== 'no-beard';
  const sex = words.findLast((word) => word === 'man' || word === 'woman');
  const figure = LEANINGS.get(sex ?? (isBearded ? 'man' : pick(['man', 'woman'], seed)));
  const roles = words.filter((word) => word !== sex).flatMap((word) => LEANINGS.get(word) ?? []);
  const filled = PARTS.map((part) => {
    const wanted = roles.findLast((role) => role[part])?.[part];
    const options = narrowed(figure?.[part] ?? wanted ?? USUAL[part] ?? FACE_PARTS[part], wanted);
    return [part, chosen[part] ?? pick(options, `${part} ${seed}`)];
  });
  const face = Object.fromEntries(filled) as Face;
  if (!chosen.trim && face.trim === `${face.colour}-trim`)
    face.trim = face.colour === 'snow' ? 'rust-trim' : 'snow-trim';
  return writeFace(face);
}

/** The first word that means nothing in a face. */
export function strangeWordIn(written: string): string | undefined {
  return wordsOf(written).find((word) => !partOf(word) && !Object.hasOwn(ROLES, word));
}
