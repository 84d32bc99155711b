import { z } from 'zod';
import { field } from '../../base/fields.ts';
import { isEqual, lookup } from '../../base/json.ts';
import { parseFields } from '../../base/parse-fields.ts';
import { invalidField } from '../../base/refusal.ts';
import { action } from '../../ruleset/ruleset.ts';
import { houseRulesOf } from '../../ruleset/shared-rules/house-rules.ts';
import { ONLY } from '../../state/kinds.ts';

export const settingsCommands = [
  action({
    type: 'house-rule',
    summary: 'Sets a house rule. It is announced to every seat, and applies from now on.',
    by: 'gm',
    fields: { name: field.id, value: z.unknown() },
    run(play, { name, value }) {
      const all = houseRulesOf(play.ruleset);
      const houseRule =
        lookup(all, name) ??
        invalidField('name', `"${name}" is not a house rule. This game has ${Object.keys(all).join(', ')}.`);
      const parsed = parseFields(houseRule.schema, value, 'value');
      play.records.put('houseRules', ONLY, { ...play.records.get('houseRules', ONLY), [name]: parsed });
      const form = houseRule.field;
      const option = form.kind === 'choice' ? form.options.find((one) => isEqual(one.value, parsed)) : undefined;
      const shown =
        option?.label ?? (typeof parsed === 'boolean' ? (parsed ? 'yes' : 'no') : [parsed].flat().join(', '));
      play.entryKind = 'notice';
      play.tell(`House rule. ${form.label} (${name}): ${shown}.`, { rule: houseRule.rule });
    },
  }),
  action({
    type: 'configure',
    summary:
      "Changes the table's name, whether real dice and odds are allowed, whether the GM's characters answer for themselves, and the pace of automatic turns.",
    by: 'gm',
    fields: {
      name: field.name.optional(),
      realDice: z.boolean().optional(),
      showOdds: z.boolean().optional(),
      autoAnswers: z.boolean().optional(),
      quickTurns: z.boolean().optional(),
    },
    run(play, command) {
      const { name, realDice, showOdds, autoAnswers, quickTurns } = command;
      const old = play.settings;
      play.records.update('settings', ONLY, {
        name: name ?? old.name,
        realDice: realDice ?? old.realDice,
        showOdds: showOdds ?? old.showOdds,
        autoAnswers: autoAnswers ?? old.autoAnswers,
        quickTurns: quickTurns ?? old.quickTurns,
      });
      play.entryKind = 'notice';
      if (name !== undefined) play.tell(`The table is now called ${name}.`);
      if (realDice !== undefined) play.tell(realDice ? 'Players may type in real dice.' : 'The table rolls all dice.');
      if (showOdds !== undefined) play.tell(showOdds ? 'Odds are shown before rolls.' : 'Odds are no longer shown.');
      if (quickTurns !== undefined) play.tell(`Automatic turns go ${quickTurns ? 'quickly' : 'at the usual pace'}.`);
      if (autoAnswers !== undefined) {
        play.tell(autoAnswers ? 'Your characters answer their own decisions.' : 'You are asked for your characters.', {
          to: 'gm',
        });
      }
    },
  }),
];
