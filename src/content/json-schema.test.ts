import { expect, it } from 'vitest';
import { rulesets } from '../rulesets/index.ts';
import { jsonSchemaOf } from './json-schema.ts';

const files = rulesets.flatMap((ruleset) => ['pack', 'mission'].map((kind) => [ruleset.id, kind, ruleset]));

it.each(files)('schemas/%s.%s.json is current (npm run schemas writes it again)', async (id, kind, ruleset) => {
  const text = `${JSON.stringify(jsonSchemaOf(ruleset, kind), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(`../../schemas/${id}.${kind}.json`);
});
