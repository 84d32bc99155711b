import { ArrowRight, Check, X } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { IconButton } from '../ui/button.tsx';
import { preference } from '../ui/state/preference.ts';
import { Store, useStore } from '../ui/state/store.ts';
import './help.css';

interface Tip {
  /** The part of the screen that help.css outlines meanwhile. */
  about: 'invite' | 'menu' | 'actions' | 'tools' | 'log' | 'stage';
  lead: string;
  text: string;
}

const LOG: Tip = { about: 'log', lead: 'Every roll explains itself.', text: 'Tap one in the log to read its rule.' };
const HELP: Tip = {
  about: 'menu',
  lead: 'Lost?',
  text: 'The menu can find any action, character or rule, and can show these tips again.',
};

const TIPS: Record<'gm' | 'player', Tip[]> = {
  gm: [
    {
      about: 'invite',
      lead: 'First, your players.',
      text: 'One link seats them all. Invite is at the top, or in the menu.',
    },
    { about: 'actions', lead: 'You can act as anyone.', text: 'Tap a character, then an action, then its target.' },
    { about: 'tools', lead: 'Your tools', text: 'start fights, call for rolls and change the scene.' },
    LOG,
    { about: 'menu', lead: 'You have the last word.', text: 'You can overrule any rule, and undo any action.' },
    HELP,
  ],
  player: [
    { about: 'actions', lead: 'To act,', text: 'tap an action below, check its target, and roll.' },
    { about: 'stage', lead: 'On a map,', text: 'drag your token to move. Tap a character to look at them.' },
    LOG,
    {
      about: 'menu',
      lead: 'Never miss a turn.',
      text: 'Settings, in the menu, can chime when the table waits for you.',
    },
    HELP,
  ],
};

const toured = { gm: preference('toured-gm', false), player: preference('toured-player', false) };
const askedFor = new Store(false);

export function startTour(): void {
  askedFor.set(true);
}

/** A few tips at a browser's first table. It has a row of its own, so it covers nothing. */
export function Tour({ cramped }: { cramped?: boolean }): ReactElement | undefined {
  const { view, gm } = useTable();
  const { selected } = useScreen();
  const role = gm ? 'gm' : 'player';
  const [step, setStep] = useState(0);
  const done = useStore(toured[role]);
  // A fight needs the screen, and whoever has been through one is past these tips.
  const fighting = view.combat !== undefined;
  useEffect(() => void (fighting && toured[role].set(true)), [fighting, role]);
  // A player's first business is to get a character.
  const due = !done && !view.solo && !fighting && !cramped && (gm || selected !== undefined);
  const tips = TIPS[role];
  const tip = tips[step];
  if (!(useStore(askedFor) || due) || !tip) return undefined;

  function end(): void {
    toured[role].set(true);
    askedFor.set(false);
    setStep(0);
  }

  const last = step === tips.length - 1;
  return (
    <section className="tour" aria-label="Tour" data-about={tip.about}>
      <p className="grow" aria-live="polite">
        <span className="tag">
          {step + 1}/{tips.length}
        </span>{' '}
        <b>{tip.lead}</b> {tip.text}
      </p>
      <IconButton
        look="plain"
        icon={last ? Check : ArrowRight}
        label={last ? 'Finish the tour' : 'Next tip'}
        onClick={last ? end : () => setStep(step + 1)}
      />
      <IconButton icon={X} label="Skip the tour" onClick={end} />
    </section>
  );
}
