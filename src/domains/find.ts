import type { Domain } from '../core/domain/domain.ts';
import { domainFromSource } from '../core/domain/from-source.ts';
import { domainId, splitFunctionTools } from '../core/domain/ref.ts';
import type { FindDomain } from '../core/engine/host.ts';
import { own } from '../core/json.ts';
import { RehearsalError } from '../core/problem.ts';
import { pinDomain } from './names.ts';
import { noneDomain } from './none.ts';
import { shopSource } from './shop/source.ts';
import type { Tau1DomainName, Tau2DomainName, TauDomainName, TauFiles } from './tau/data.ts';

/** Gives whichever of a tau-bench domain's files are at hand: from a folder in Node, from IndexedDB in the page. */
export type ReadTauFiles = (domain: TauDomainName) => Promise<TauFiles>;

export function domainFinder(readTauFiles: ReadTauFiles = async () => ({})): FindDomain {
  const tau = (name: Tau1DomainName) => async (): Promise<Domain> => {
    const [{ createTauDomain }, files] = await Promise.all([import('./tau/index.ts'), readTauFiles(name)]);
    return createTauDomain(name, files);
  };
  const tau2 = (name: Tau2DomainName) => async (): Promise<Domain> => {
    const [{ createTau2Domain }, files] = await Promise.all([import('./tau2/index.ts'), readTauFiles(name)]);
    return createTau2Domain(name, files);
  };
  const versions: Record<string, () => Promise<Domain>> = {
    'shop@2': async () => domainFromSource(shopSource),
    'shop@1': async () => domainFromSource((await import('./shop/version-1.ts')).shopVersion1),
    'library@1': async () => domainFromSource((await import('./library/version-1.ts')).libraryVersion1),
    'library@2': async () => domainFromSource((await import('./library/source.ts')).librarySource),
    'router@1': async () => domainFromSource((await import('./router/source.ts')).routerSource),
    'none@1': async () => noneDomain,
    'tau-airline@1': tau('tau-airline'),
    'tau-retail@1': tau('tau-retail'),
    'tau2-airline@1': tau2('tau2-airline'),
    'tau2-retail@1': tau2('tau2-retail'),
    'tau2-telecom@1': tau2('tau2-telecom'),
    'tau2-telecom-solo@1': tau2('tau2-telecom-solo'),
  };
  return async (ref) => {
    const { base, names } = splitFunctionTools(ref);
    if (names.length > 0)
      throw new RehearsalError({ code: 'function_tools', name: names.join(', '), detail: domainId(base) });
    if (typeof ref !== 'string') return domainFromSource(ref);
    const load = own(versions, pinDomain(ref) as string);
    if (!load) throw new RehearsalError({ code: 'newer_version', name: ref });
    return load();
  };
}
