import type { TalkResult, WrittenTalk } from '../../engine/state/schemas/talks.ts';

/** Gives what is said after each choice a card of its own. In the log alone it is lost under the next scene. */
export function withReplyCards(talk: WrittenTalk): WrittenTalk {
  const replies: WrittenTalk['steps'] = {};
  const carded = <Result extends TalkResult>(result: Result): Result => {
    const { says, goto } = result;
    if (says === undefined) return result;
    const id = `reply-${Object.keys(replies).length + 1}`;
    replies[id] = { says, choices: [{ text: 'Go on.', goto }] };
    return { ...result, says: undefined, goto: id };
  };
  const steps = Object.entries(talk.steps).map(([id, step]) => {
    const choices = step.choices?.map((one) => ({ ...carded(one), failure: one.failure && carded(one.failure) }));
    return [id, { ...step, choices }];
  });
  return { ...talk, steps: { ...Object.fromEntries(steps), ...replies } };
}
