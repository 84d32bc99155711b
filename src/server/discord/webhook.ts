// Discord's side: which addresses are its webhooks, and what its answers to "Execute Webhook" mean.
import { z } from 'zod';
import type { DiscordTrouble } from '../base/protocol.ts';
import { VERSION } from '../base/version.ts';

const WEBHOOK =
  /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d{1,2})?\/webhooks\/(\d{17,20})\/([\w-]{20,200})\/?(?:\?thread_id=(\d{17,20}))?$/;
export const USER_ID = /^\d{17,20}$/;

const SUPPRESS_EMBEDS = 1 << 2;
/** Discord's codes for a channel that will take no message: an unknown thread, a locked one, a forum with none named. */
const NO_CHANNEL = [10003, 160005, 220001];
const LONGEST_WAIT_MS = 24 * 3_600_000;

/** The address to post to. It is built afresh from the ids in what was pasted, so it can lead nowhere but Discord. */
export function webhookAddress(pasted: string): string | undefined {
  const [, id, token, thread] = WEBHOOK.exec(pasted.trim()) ?? [];
  // Without `wait`, Discord does not say when it has failed to keep a message.
  return id && `https://discord.com/api/v10/webhooks/${id}/${token}?wait=true${thread ? `&thread_id=${thread}` : ''}`;
}

export interface Message {
  content: string;
  /** The one user whom it may notify. */
  user?: string;
}

export interface Outcome {
  result: 'posted' | 'limited' | DiscordTrouble;
  /** How long Discord wants to be left alone. */
  waitMs: number;
  /** That goes for every webhook. */
  isGlobal?: boolean;
}

const complaint = z.object({ code: z.number(), retry_after: z.number(), global: z.boolean() }).partial().catch({});

function toMs(seconds: string | number | null): number {
  return Math.min(Math.max(Math.ceil(Number(seconds) * 1000) || 0, 0), LONGEST_WAIT_MS);
}

async function outcomeOf(response: Response): Promise<Outcome> {
  const { ok, status, headers } = response;
  const body = complaint.parse(await response.json().catch(() => ({})));
  const waitMs = headers.get('x-ratelimit-remaining') === '0' ? toMs(headers.get('x-ratelimit-reset-after')) : 0;
  if (ok) return { result: 'posted', waitMs };
  if (status === 429) {
    const asked = toMs(body.retry_after ?? headers.get('retry-after'));
    return { result: 'limited', waitMs: Math.max(asked, waitMs) || 60_000, isGlobal: body.global };
  }
  if ([401, 403, 404].includes(status)) return { result: 'deleted', waitMs };
  if (NO_CHANNEL.includes(body.code ?? 0)) return { result: 'no-channel', waitMs };
  return { result: status === 400 || status === 413 ? 'refused' : 'unreachable', waitMs };
}

/** It never throws, since an error could carry the address into a log. */
export function post(send: typeof fetch, address: string, message: Message, signal: AbortSignal): Promise<Outcome> {
  const { content, user } = message;
  return send(address, {
    method: 'POST',
    redirect: 'manual',
    signal,
    headers: { 'content-type': 'application/json', 'user-agent': `DiscordBot (makimono, ${VERSION})` },
    body: JSON.stringify({
      content,
      allowed_mentions: user ? { parse: [], users: [user] } : { parse: [] },
      flags: SUPPRESS_EMBEDS,
    }),
  })
    .then(outcomeOf)
    .catch(() => ({ result: 'unreachable', waitMs: 0 }));
}
