import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { failureOf, STATUS } from '../base/failure.ts';
import { MB } from '../base/limits.ts';
import type { Failure } from '../base/protocol.ts';

/** Fastify's own complaints about a request, in our words. */
function complaintOf(
  { code, statusCode = 500, message, faults }: FastifyError & Pick<Failure, 'faults'>,
  request: FastifyRequest,
): Failure | undefined {
  if (statusCode === 413)
    return { code: 'too-large', message: `The body is larger than ${request.routeOptions.bodyLimit / MB} MB.` };
  if (code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE')
    return { code: 'invalid', message: 'Send the body as JSON, with the header Content-Type: application/json.' };
  if (code === 'FST_ERR_CTP_INVALID_JSON_BODY')
    return { code: 'invalid', message: 'The body is not valid JSON, or has a __proto__ key.' };
  return statusCode < 500 ? { code: statusCode === 404 ? 'not-found' : 'invalid', message, faults } : undefined;
}

/** Every failure, whoever threw it, has the shape `{ error: { code, message } }`. */
export function sendError(thrown: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const error = complaintOf(thrown, request) ?? failureOf(thrown, request.log, request.caller?.room.id);
  request.server.lobby.host.metrics.failures.inc({ code: error.code });
  if (error.retryAfter) reply.header('retry-after', error.retryAfter);
  if (error.code === 'unauthorized') reply.header('www-authenticate', 'Bearer');
  // Hanging up on a client that is still sending would cost it this answer.
  reply.removeHeader('connection');
  reply.removeHeader('content-disposition').type('application/json').code(STATUS[error.code]).send({ error });
}
