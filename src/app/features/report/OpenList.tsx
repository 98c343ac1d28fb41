import { useMemo, useState, type ReactNode } from 'react';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { setQuery, useQuery } from '../../base/routes/route.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { listNamed, type RunListing, type Scope } from './run-lists.ts';
import { RunList } from './RunList.tsx';

function ListDialog({ listing: { title, rows, cause } }: { listing: RunListing }): ReactNode {
  const m = useMessages(suitesMessages);
  const [address] = useState(location.hash);
  // A dialog also closes when the user leaves for a run. The list then stays in the address that Back returns to.
  const close = (): void => void (location.hash === address && setQuery({ list: undefined }));
  return (
    <Dialog wide title={m.behind(title, rows.length)} onClose={close}>
      <RunList rows={rows} label={title} cause={cause} keepAs={address} />
    </Dialog>
  );
}

/** The list of runs that the address names, if any. */
export function OpenList({ scope }: { scope: Scope }): ReactNode {
  const [name] = useQuery('list');
  const listing = useMemo(() => (name ? listNamed(name, scope) : undefined), [name, scope]);
  return listing && <ListDialog key={name} listing={listing} />;
}
