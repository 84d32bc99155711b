import type { DecisionText, RulesetDescription } from '../ruleset/description.ts';
import { DEFAULT_ANSWER } from '../ruleset/question.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import { AUTOMATIC_RULES } from '../ruleset/shared-rules/automatic.ts';
import { BETWEEN_RULES } from '../ruleset/shared-rules/between.ts';
import { COMMON_RULES } from '../ruleset/shared-rules/common.ts';
import { EFFECT_RULES } from '../ruleset/shared-rules/effects.ts';
import { GUARD_RULES } from '../ruleset/shared-rules/guards.ts';
import { houseRulesOf } from '../ruleset/shared-rules/house-rules.ts';
import { PARTY } from '../state/kinds.ts';
import { sheetFieldOf } from './entries.ts';

export function decisionsOf(ruleset: Ruleset): Record<string, DecisionText> {
  const watchers = { label: 'Who is watching', standing: [{ value: DEFAULT_ANSWER, label: 'Always everyone' }] };
  return { watchers, ...ruleset.decisions };
}

export function describeRuleset(ruleset: Ruleset): RulesetDescription {
  const { id, name, summary, terms, unit, conditions, form, rollUp, defaultHp, objects } = ruleset;
  const pockets = ruleset.belongings?.pockets ?? [];
  const categories = Object.entries(ruleset.compendium);
  return {
    id,
    name,
    summary,
    terms,
    unit,
    conditions,
    form,
    rollUp,
    rules: { ...ruleset.rules, ...COMMON_RULES, ...EFFECT_RULES, ...AUTOMATIC_RULES, ...GUARD_RULES, ...BETWEEN_RULES },
    houseRules: Object.values(houseRulesOf(ruleset)).map(({ schema: _, ...text }) => text),
    decisions: decisionsOf(ruleset),
    blankSheet: { side: PARTY, hp: defaultHp, maxHp: defaultHp, notes: '', ...ruleset.sheet.parse({}) },
    compendium: Object.fromEntries(
      categories.map(([key, { label, noun, fields, fitted = [] }]) => [
        key,
        { label, noun, fields, patterns: fitted, carried: sheetFieldOf(ruleset, key) !== undefined },
      ]),
    ),
    hasBelongings: ruleset.belongings !== undefined,
    carried: {
      categories: [...new Set(pockets.flatMap((pocket) => (pocket.kind === 'number' ? [] : pocket.category)))],
      numbers: pockets.flatMap((pocket) =>
        pocket.kind === 'number' ? { value: pocket.field, label: pocket.name } : [],
      ),
    },
    checks: Object.entries(ruleset.checks ?? {}).map(([value, { label, opposed }]) => ({ value, label, opposed })),
    rulings: Object.entries(ruleset.rulings ?? {}).map(([value, { label }]) => ({ value, label })),
    objectFields: objects?.fields,
  };
}
