import { useEffect, useEffectEvent, useState } from 'react';
import type { MissionOrder } from '../../generate/missions/order.ts';
import type { Making } from '../../server/base/protocol.ts';
import { messageOf } from '../connection/api.ts';

export type Ask = (order: MissionOrder) => Promise<Making>;

/** Follows the making of a mission. The server holds each question for a moment, and gives up if none comes. */
export function useMaking(order: MissionOrder | undefined, ask: Ask): Making & { problem?: string } {
  const [latest, setLatest] = useState<Making & { order?: MissionOrder; problem?: string }>({ progress: 0 });
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let isWanted = true;
    async function follow(order: MissionOrder): Promise<void> {
      for (let isMade = false; isWanted && !isMade; ) {
        const answer = await askNow(order);
        isMade = answer.briefing !== undefined;
        if (isWanted) setLatest({ ...answer, order });
      }
    }
    if (order) follow(order).catch((error) => isWanted && setLatest({ progress: 0, order, problem: messageOf(error) }));
    return () => {
      isWanted = false;
    };
  }, [order]);
  return latest.order === order ? latest : { progress: 0 };
}
