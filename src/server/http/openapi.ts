import swagger from '@fastify/swagger';
import type { FastifySchema } from 'fastify';
import { z } from 'zod';
import type { Fields } from '../../engine/base/json.ts';
import { envelopeSchema } from '../../engine/pipeline/envelope.ts';
import { commandsOf } from '../../engine/pipeline/table.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { STATUS } from '../base/failure.ts';
import { VERSION } from '../base/version.ts';
import { QUERIES } from '../queries/queries.ts';
import { commandSchema } from '../tables/room.ts';
import type { Access, Api } from './api.ts';

const failure = z.object({
  error: z.object({
    code: z.enum(Object.keys(STATUS)),
    message: z.string(),
    rule: z.string().optional(),
    brief: z.string().optional().describe('The message without the rule that it cites'),
    forcible: z.boolean().optional().describe('The GM could send it again with `force`'),
    faults: z
      .array(z.object({ path: z.array(z.union([z.string(), z.number()])), message: z.string() }))
      .optional()
      .describe('The fields that the message names, each with what is wrong with it'),
    retryAfter: z.number().optional().describe('Seconds until it is worth trying again'),
  }),
});

const SECURITY: Record<Access, Record<string, string[]>[]> = {
  anyone: [],
  host: [{}, { hostKey: [] }],
  seat: [{ seat: [] }],
  player: [{ seat: [] }],
  keeper: [{ seat: [] }],
  gm: [{ seat: [] }],
};

const WHO_MAY: Partial<Record<Access, string>> = {
  keeper: 'GM only, or with no GM whoever opened the table.',
  gm: 'GM only.',
};

function jsonSchemaOf(schema: z.ZodType): Fields {
  const { $schema: _, ...json } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return json;
}

const refTo = (name: string): Fields => ({ $ref: `#/components/schemas/${name}` });

/** A recursive schema refers to its own parts, and those references must start from the document's root. */
function component(name: string, schema: z.ZodType): [string, Fields] {
  const json = JSON.stringify(jsonSchemaOf(schema)).replaceAll('"$ref":"#', `"$ref":"#/components/schemas/${name}`);
  return [name, JSON.parse(json)];
}

function commandComponents(ruleset: Ruleset): [string, Fields][] {
  const commands = commandsOf(ruleset).map(({ type, summary, by, schema }) => {
    const whole = z.object({ ...envelopeSchema.shape, ...schema.shape, ...commandSchema.shape, type: z.literal(type) });
    return component(`${ruleset.id}.${type}`, whole.describe(by === 'gm' ? `${summary} GM only.` : summary));
  });
  return [[ruleset.id, { title: ruleset.name, oneOf: commands.map(([name]) => refTo(name)) }], ...commands];
}

/** The bodies of the routes for commands and queries, which depend on the game and on the query. */
function bodyComponents(rulesets: readonly Ruleset[]): Fields {
  const queries = Object.entries(QUERIES).map(([name, { summary, args }]) =>
    component(`query.${name}`, z.intersection(z.object({ query: z.literal(name) }), args).describe(summary)),
  );
  return Object.fromEntries([
    component('Failure', failure),
    ['Command', { anyOf: rulesets.map(({ id }) => refTo(id)) }],
    ['Query', { oneOf: queries.map(([name]) => refTo(name)) }],
    ...rulesets.flatMap(commandComponents),
    ...queries,
  ]);
}

/** Stands in a route's schema for a body that its handler checks. */
export const described = {
  command: z.unknown().meta(refTo('Command')),
  query: z.unknown().meta(refTo('Query')),
};

/** For the schema of a route that takes a file's bytes. */
export const fileBody = {
  consumes: ['application/octet-stream'],
  body: z.unknown().meta({ type: 'string', format: 'binary' }),
};

function describeRoute({ body, querystring, params, response = {}, ...rest }: FastifySchema, access: Access): Fields {
  const parts = Object.entries({ body, querystring, params }).filter(([, part]) => part);
  const answers = Object.entries(response as Record<string, z.ZodType>);
  return {
    ...rest,
    ...Object.fromEntries(parts.map(([name, part]) => [name, jsonSchemaOf(part as z.ZodType)])),
    description: WHO_MAY[access] ?? rest.description,
    security: SECURITY[access],
    response: {
      200: { description: 'Done' },
      ...Object.fromEntries(answers.map(([status, answer]) => [status, jsonSchemaOf(answer)])),
      '4XX': { description: 'Refused', ...refTo('Failure') },
    },
  };
}

export async function addOpenApi(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Makimono', version: VERSION },
      components: {
        securitySchemes: {
          seat: { type: 'http', scheme: 'bearer' },
          hostKey: { type: 'apiKey', in: 'header', name: 'X-Host-Key' },
        },
      },
    },
    transform: ({ schema = {}, url, route }) => {
      const access = route.config?.access;
      return { url, schema: access ? describeRoute(schema, access) : { hide: true } };
    },
  });

  let document: Fields | undefined;
  api.get('/api/openapi.json', { config: { access: 'anyone' }, schema: { summary: 'This description' } }, () => {
    if (document) return document;
    const routes = api.swagger() as { components?: Fields };
    document = { ...routes, components: { ...routes.components, schemas: bodyComponents(api.lobby.host.rulesets) } };
    return document;
  });
}
