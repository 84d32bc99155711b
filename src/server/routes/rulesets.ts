import { z } from 'zod';
import { describeRuleset } from '../../engine/compendium/describe-ruleset.ts';
import { deny } from '../base/failure.ts';
import type { RulesetSummary } from '../base/protocol.ts';
import type { Api } from '../http/api.ts';

export function rulesetRoutes(api: Api): void {
  const descriptions = api.lobby.host.rulesets.map(describeRuleset);
  const config = { access: 'anyone' } as const;

  api.get('/api/rulesets', { config, schema: { summary: 'The games' } }, (): RulesetSummary[] =>
    descriptions.map(({ id, name, summary, terms, houseRules }) => ({ id, name, summary, terms, houseRules })),
  );

  api.get(
    '/api/rulesets/:id',
    { config, schema: { summary: "A game's rules, forms and house rules", params: z.object({ id: z.string() }) } },
    ({ params }) => descriptions.find(({ id }) => id === params.id) ?? deny('not-found', 'There is no such game.'),
  );
}
