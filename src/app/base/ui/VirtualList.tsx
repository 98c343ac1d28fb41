import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';
import { useKeptScroll } from './kept-scroll.ts';

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  keyOf(item: Item): string;
  /** A guess, in pixels: rows are measured once they are drawn. */
  rowHeight: number;
  className?: string;
  /** The name under which its scroll position outlives Back and a reload. */
  keepAs?: string;
  children(item: Item): ReactNode;
}

/** Draws only the rows in view. */
export function VirtualList<Item>({
  label,
  items,
  keyOf,
  rowHeight,
  className = '',
  keepAs,
  children,
}: VirtualListProps<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
  });
  // The position is counted in rows, since those above it have only a guessed height when the list is drawn again.
  useKeptScroll(keepAs, () => {
    const target = scroller.current!;
    return {
      target,
      read() {
        const top = rows.getVirtualItemForOffset(target.scrollTop);
        return top ? top.index + (target.scrollTop - top.start) / top.size : 0;
      },
      write(position) {
        const top = rows.measurementsCache[Math.floor(position)];
        target.scrollTop = top ? top.start + (position % 1) * top.size : 0;
      },
    };
  });
  return (
    <div ref={scroller} className={`virtual ${className}`} tabIndex={0} role="group" aria-label={label}>
      <ul style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <li
            key={keyOf(items[index]!)}
            ref={rows.measureElement}
            data-index={index}
            style={{ transform: `translateY(${start}px)` }}
          >
            {children(items[index]!)}
          </li>
        ))}
      </ul>
    </div>
  );
}
