import { Component, type ReactNode } from 'react';
import { shellMessages } from '../../../messages/page/shell.ts';
import { currentLang } from './language.ts';

interface BoundaryProps {
  /** Shown in place of a part that could not be loaded or drawn. */
  failed?: ReactNode;
  children: ReactNode;
}

/** Around a part that loads on first use. */
export class Boundary extends Component<BoundaryProps, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { failed, children } = this.props;
    const m = shellMessages[currentLang()];
    if (!this.state.error) return children;
    return (
      failed ?? (
        <div className="note broken" role="alert">
          <span>{m.partFailed(this.state.error.message)}</span>
          <button onClick={() => location.reload()}>{m.reload}</button>
        </div>
      )
    );
  }
}
