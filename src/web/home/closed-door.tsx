import type { ReactElement, ReactNode } from 'react';
import { Page } from './page.tsx';

interface ClosedDoorProps {
  title: string;
  text: string;
  children?: ReactNode;
}

export function ClosedDoor({ title, text, children }: ClosedDoorProps): ReactElement {
  return (
    <Page narrow>
      <div className="game-card stack">
        <h1>{title}</h1>
        <p>{text}</p>
        {children}
        <a href="/">Go to my tables</a>
      </div>
    </Page>
  );
}
