import { useId, type ReactNode } from 'react';

interface PanelProps {
  title: string;
  /** Said after the title, in a quieter voice. */
  aside?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, aside, actions, className = '', children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className={`card panel ${className}`} aria-labelledby={id}>
      <div className="panel-head">
        <h2 id={id}>{title}</h2>
        <span className="muted grow">{aside}</span>
        {actions}
      </div>
      {/* Whatever may scroll has to be within reach of the keyboard. */}
      <div className="panel-body" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

/** A table's heading row. An empty heading is for a column that explains itself. */
export function Headings({ names }: { names: ReactNode[] }): ReactNode {
  return (
    <thead>
      <tr>{names.map((name, index) => (name ? <th key={index}>{name}</th> : <td key={index} />))}</tr>
    </thead>
  );
}
