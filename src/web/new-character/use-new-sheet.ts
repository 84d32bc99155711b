import { faceFor } from '../../engine/base/face-roles.ts';
import { applyPatch, type Fields, makePatch } from '../../engine/base/json.ts';
import { type Listed, useShelf } from '../compendium/use-compendium.ts';
import { useQuery } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { type Drafting, useDraft } from '../drafts/use-draft.ts';
import { changedFields } from '../forms/changed-fields.ts';
import { joinPatches } from './adjustments.ts';

interface Choices {
  name: string;
  /** Until one is chosen, it follows the name. */
  face?: string;
  village: string;
  /** The id of the ready character whose way of fighting it takes. Empty for none. */
  way?: string;
  /** A patch of what was set by hand, as JSON, since a draft drops nulls. */
  adjusted: string;
}

export interface NewSheet {
  choices: Choices;
  choose(choices: Partial<Choices>): void;
  ways: Listed[];
  way?: Listed;
  /** As it would be made. */
  sheet: Fields & { face: string };
  adjust(sheet: Fields): void;
  /** For `add-character`, with numbers that are certain to follow the last change. */
  finished(): Promise<Fields>;
  draft: Drafting;
}

/** A sheet in three layers: a ready character's numbers, what the game's rules make of them, and what is set by hand. */
export function useNewSheet(): NewSheet {
  const { ruleset, gm, query } = useTable();
  const [choices, setChoices, draft] = useDraft<Choices>('new-ninja', { name: '', village: '', adjusted: '{}' });
  const ways = useShelf('characters');
  const { name, village } = choices;
  // The GM more often makes somebody for the story than a hero.
  const way = ways.find(({ id }) => (choices.way === undefined ? !gm : id === choices.way));
  const adjusted: unknown = JSON.parse(choices.adjusted);
  const { name: _name, notes: _notes, face: _face, portrait: _portrait, maxHp: _maxHp, ...model } = way?.fields ?? {};
  const asked = changedFields(ruleset.blankSheet, applyPatch({ ...ruleset.blankSheet, ...model }, adjusted));
  const from = Number(model.level ?? 1);
  const filled = useQuery('starting-sheet', { sheet: asked, from }, `way ${way?.id}`);
  const who = {
    name,
    face: choices.face ?? faceFor(name, gm ? undefined : 'ninja'),
    village: village.trim() || undefined,
  };
  const layered = (numbers: Fields): NewSheet['sheet'] => ({
    ...applyPatch({ ...ruleset.blankSheet, ...numbers }, adjusted),
    ...who,
  });
  const sheet = layered(filled ?? asked);
  const choose = (changes: Partial<Choices>): void => setChoices((old) => ({ ...old, ...changes }));
  return {
    choices,
    choose,
    ways,
    way,
    sheet,
    adjust: (changed) => choose({ adjusted: JSON.stringify(joinPatches(adjusted, makePatch(sheet, changed))) }),
    finished: async () =>
      changedFields(ruleset.blankSheet, layered(await query('starting-sheet', { sheet: asked, from }))),
    draft,
  };
}
