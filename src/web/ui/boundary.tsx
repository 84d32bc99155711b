import { Component, type ReactNode, Suspense } from 'react';
import { Button } from './button.tsx';

/** Waits for a part that is loaded when needed, and keeps the rest of the page alive if that part fails. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return <Suspense>{this.props.children}</Suspense>;
    return (
      <div className="card row" role="alert">
        <p className="grow">This part of the page could not be shown. Nothing at the table is lost.</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  }
}
