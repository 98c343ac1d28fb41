import type { ReactNode } from 'react';

interface ScreenHeadProps {
  title: ReactNode;
  /** One sentence on what the screen is for. */
  lead?: ReactNode;
  /** Its actions. */
  children?: ReactNode;
}

export function ScreenHead({ title, lead, children }: ScreenHeadProps): ReactNode {
  return (
    <div className="screen-head">
      <div>
        <h2>{title}</h2>
        {lead && <p className="muted">{lead}</p>}
      </div>
      {children && <div className="row">{children}</div>}
    </div>
  );
}
