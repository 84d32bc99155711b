import { type ReactElement, useState } from 'react';
import { Page } from '../home/page.tsx';
import { Comparison, EXAMPLES, MOST_EXPRESSIONS } from './comparison.tsx';

function textsInAddress(): string[] {
  const texts = new URLSearchParams(location.search).getAll('roll').slice(0, MOST_EXPRESSIONS);
  return texts.length ? texts : EXAMPLES;
}

/** The expressions are kept in the address, so that a comparison can be sent to somebody. */
export default function OddsPage(): ReactElement {
  const [texts, setTexts] = useState(textsInAddress);
  const change = (changed: string[]): void => {
    setTexts(changed);
    history.replaceState(null, '', `?${new URLSearchParams(changed.map((text) => ['roll', text]))}`);
  };
  return (
    <Page>
      <section className="stack">
        <h1>Dice odds</h1>
        <Comparison texts={texts} onChange={change} />
      </section>
    </Page>
  );
}
