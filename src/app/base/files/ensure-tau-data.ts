import type { DomainRef } from '../../../core/domain/domain.ts';
import { domainId } from '../../../core/domain/ref.ts';
import { RehearsalError } from '../../../core/problem.ts';
import { isTauDomain, TAU_FILES } from '../../../domains/tau/data.ts';
import { openDialog, useDialog } from '../ui/dialogs.ts';
import { missingFiles } from '../storage/tau-files.ts';

/** Asks the user for a tau-bench domain's data, if it is not here yet. */
export async function ensureTauData(ref: DomainRef): Promise<void> {
  const domain = domainId(ref);
  if (typeof ref !== 'string' || !isTauDomain(domain)) return;
  const missing = (await missingFiles(TAU_FILES[domain])).map(({ name }) => name);
  if (missing.length === 0) return;
  const interrupted = useDialog.getState().dialog;
  await new Promise<void>((onReady, reject) => {
    const onClose = (): void =>
      reject(new RehearsalError({ code: 'data_missing', name: domain, detail: missing.join(', ') }));
    openDialog({ kind: 'tauData', props: { domain, onReady, onClose } });
  });
  openDialog(interrupted);
}
