import { Sparkles, Tent } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';

/** The way in, once a mission is won or one of this seat's characters has a level to take. */
export function BetweenButton(): ReactElement | undefined {
  const { view } = useTable();
  const { open } = useScreen();
  const isDue = Object.values(view.characters).some(({ player, levelsDue }) => levelsDue && player === view.me.seat);
  const isWon = view.story.ending?.outcome === 'won';
  if (view.me.role === 'display' || view.combat || !(isDue || isWon)) return undefined;
  return (
    <Button look="primary" icon={isDue ? Sparkles : Tent} onClick={() => open('between')}>
      {isWon ? 'Rest, shop and advance' : 'Take your new level'}
    </Button>
  );
}
