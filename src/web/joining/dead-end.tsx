import type { ReactElement, ReactNode } from 'react';
import { Page } from '../home/page.tsx';

interface DeadEndProps {
  title: string;
  text: string;
  children?: ReactNode;
}

export function DeadEnd({ title, text, children }: DeadEndProps): ReactElement {
  return (
    <Page narrow>
      <div className="hanging-scroll stack">
        <h1>{title}</h1>
        <p>{text}</p>
        {children}
        <a href="/">Go to my tables</a>
      </div>
    </Page>
  );
}
