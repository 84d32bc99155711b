import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { type Fields, withPath } from '../../engine/base/json.ts';
import type { FormField } from '../../engine/ruleset/description.ts';
import { formFieldsOf } from '../../engine/ruleset/forms/sheet-form.ts';
import { rulesets } from '../../rulesets/index.ts';
import { startersOf } from '../mission/shipped.ts';
import { packCommand } from '../pack/pack.ts';
import { trialTable } from '../pack/setup.ts';
import { lookupsOf } from '../testing/rosters.ts';
import { file } from '../testing/sources.ts';
import { previewBytes } from './jobs.ts';
import type { Roster } from './read.ts';
import type { Lookups } from './vocabulary.ts';
import { ROSTER_FORMATS, type RosterFormat, rosterFor, rosterText } from './write.ts';

type Characters = Roster['characters'];

/** Text that a spreadsheet, or the reader's own leniency, could take for something else. */
const AWKWARD = [
  ...['=SUM(A1)', "'+1", '@them', '-', 'none', '007', "'007", '2', '12/20', 'March 3', '1e5', 'TRUE', '#REF!', '="x"'],
  ...[
    'Enemy',
    ' =1',
    'March 3 ',
    'will',
    'Party',
    'Players',
    'Total',
    'name',
    'id',
    'hp',
    'Will',
    'Act 2:',
    '---',
    '```',
    'sep=;',
    'Striker',
  ],
  ...[
    'smoke-bombs',
    'Hide (4)',
    'Tea 2',
    'Prone',
    'Kunai',
    'a, "b"; c|d',
    `'"x"`,
    '[1]',
    '{',
    'e\u0301',
    'a:\u00a0b',
    '\u200b',
  ],
];
const word = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }));
const prose = fc.array(fc.oneof(word, fc.constantFrom(' ', '\n', '\r\n', '\t', '\0', '\u00a0')), { maxLength: 4 });
const small = fc.integer({ min: 0, max: 1_200 });

function valuesOf(field: FormField, { library }: Lookups): fc.Arbitrary<unknown> {
  const shelf = Object.keys(library.entries[('category' in field && field.category) || field.path] ?? {});
  switch (field.kind) {
    case 'number':
      return fc.integer({ min: field.min ?? (field.path.includes('saves') ? -3 : 1), max: 20 });
    case 'toggle':
      return fc.boolean();
    case 'dice':
      return fc.constantFrom('-1+1d6', '3', 3, '2d4');
    case 'choice': {
      const values = [...field.options.map(({ value }) => value), ...shelf];
      if (values.length === 0) return word;
      const known = fc.constantFrom(...values);
      return field.category || field.open ? fc.oneof(known, word) : known;
    }
    case 'words':
      return fc.array(word, { maxLength: 2 });
    case 'counts':
      return fc.dictionary(fc.oneof(word, fc.constantFrom('hide', 'kunai', ...shelf)), small, { maxKeys: 3 });
    default:
      return fc.constant(undefined);
  }
}

function charactersOf(lookups: Lookups): fc.Arbitrary<Characters> {
  const { characters, enemies } = lookups.library;
  const common = {
    name: word,
    side: word,
    notes: prose.map((parts) => parts.join('')),
    gmOnly: fc.boolean(),
    size: fc.integer({ min: 1, max: 4 }),
  };
  const own = formFieldsOf(lookups.ruleset).map((field) => [field.path, valuesOf(field, lookups)]);
  const fields = fc.record(
    { ...common, conditions: fc.array(word, { maxLength: 2 }), ...Object.fromEntries(own) },
    { requiredKeys: [] },
  );
  const model = fc.constantFrom<Fields>({}, ...Object.values({ ...characters, ...enemies }));
  const sheet = fc
    .tuple(model, fields)
    .map(([start, changes]) =>
      Object.entries(changes).reduce(
        (all, [path, value]) => (value === undefined ? all : withPath(all, path, value)),
        start,
      ),
    );
  return fc.array(fc.record({ id: word, sheet }), { minLength: 1, maxLength: 4 });
}

/** What a table that has the starter pack holds after it is given these. It may refuse some. */
function heldAfter({ ruleset }: Lookups, characters: Characters): Characters {
  const table = trialTable(ruleset);
  for (const pack of startersOf(ruleset)) table.setUp(packCommand(pack));
  for (const { id, sheet } of characters) table.setUp({ type: 'add-character', character: id, sheet });
  return JSON.parse(JSON.stringify(rosterFor(table.table.situation(), 'gm')));
}

async function readsBack(lookups: Lookups, before: Characters, format: RosterFormat): Promise<void> {
  const source = file(`a.${format}`, rosterText(lookups, before, format));
  const job = { source, library: lookups.library, answers: {}, whole: { side: 'party' } };
  const { characters } = JSON.parse(new TextDecoder().decode(await previewBytes(lookups.ruleset, job)));
  expect(characters).toEqual(before);
  expect(heldAfter(lookups, characters)).toEqual(before);
}

describe.each(rulesets)('a roster of $name', ({ id }) => {
  const lookups = lookupsOf(id);

  it.each(ROSTER_FORMATS)('is previewed and added as it was written, in %s', async (format) => {
    const { characters, enemies } = lookups.library;
    const ready = Object.entries({ blank: {}, ...characters, ...enemies }).map(([id, sheet]) => ({ id, sheet }));
    await readsBack(lookups, heldAfter(lookups, ready), format);
    const property = fc.asyncProperty(charactersOf(lookups), async (characters) => {
      const before = heldAfter(lookups, characters);
      fc.pre(before.length > 0);
      await readsBack(lookups, before, format);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

it.each(ROSTER_FORMATS)('keeps every awkward text in %s', async (format) => {
  const lookups = lookupsOf('tools-and-skills');
  const sheetOf = (text: string): Fields => ({
    name: text,
    side: text,
    notes: text,
    conditions: [text],
    tools: { [text]: 2 },
  });
  const before = heldAfter(
    lookups,
    AWKWARD.map((id) => ({ id, sheet: sheetOf(id) })),
  );
  expect(before).toHaveLength(AWKWARD.length);
  await readsBack(lookups, before, format);
});

it('writes no text that a spreadsheet would run, or turn into a number or a date', () => {
  const names = ['=SUM(A1)', '@them', '-1', '007', '12/20', 'March 3', '1e5', 'TRUE', '50%'];
  const text = rosterText(
    lookupsOf('naruto-wars'),
    names.map((name) => ({ id: 'a', sheet: { name } })),
    'csv',
  );
  const { data } = Papa.parse<{ name: string }>(text, { header: true, skipEmptyLines: true });
  expect(data.map(({ name }) => name)).toEqual(names.map((name) => `'${name}`));
});
