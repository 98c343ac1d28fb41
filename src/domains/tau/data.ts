import { sha256 } from 'hash-wasm';
import { own } from '../../core/json.ts';
import { RehearsalError } from '../../core/problem.ts';

export const TAU_DOMAINS = ['tau-airline', 'tau-retail'] as const;
export type TauDomainName = (typeof TAU_DOMAINS)[number];

/** A domain's data, by file name. */
export type TauFiles = Record<string, Uint8Array>;

export interface TauFile {
  name: string;
  /** The hash and the size in bytes are those of the file with Unix line ends. */
  sha256: string;
  size: number;
  /** Where it lies in an upstream checkout, and so under `TAU_BASE_URL`. */
  path: string;
}

export const TAU_COMMIT = '59a200c6d575d595120f1cb70fea53cef0632f6b';
export const TAU_BASE_URL = `https://raw.githubusercontent.com/sierra-research/tau-bench/${TAU_COMMIT}/`;
/** Upstream's recorded GPT-4o airline runs. */
export const TAU_RUNS_PATH = 'historical_trajectories/gpt-4o-airline.json';
export const TAU_POLICY_FILE = 'wiki.md';

/** What upstream calls each domain's folder. */
export const TAU_FOLDERS: Record<TauDomainName, string> = { 'tau-airline': 'airline', 'tau-retail': 'retail' };

function filesOf(domain: TauDomainName, facts: [name: string, size: number, sha256: string][]): TauFile[] {
  const folder = `tau_bench/envs/${TAU_FOLDERS[domain]}`;
  return facts.map(([name, size, sha256]) => ({
    name,
    sha256,
    size,
    path: name === TAU_POLICY_FILE ? `${folder}/${name}` : `${folder}/data/${name}`,
  }));
}

export const TAU_FILES: Record<TauDomainName, TauFile[]> = {
  'tau-airline': filesOf('tau-airline', [
    ['flights.json', 2114218, '444d7565c68434a3e3fb72efd717f9f9cd5c56dce227f6f56e078f1cb0ed233a'],
    ['reservations.json', 2325594, '1cf0bbc58ad984be9de7c24dba6dd27393f94cdbd482d8524f6a54db1f561a8c'],
    ['users.json', 595947, 'bd264e2a31e0fa35cdfef8987e70a0dd3776828b582fe90e7a44823a12eb4cea'],
    [TAU_POLICY_FILE, 6155, '56c335801c16e26b54f600f9db99eb04d31db477e86eb160341d5c66b796c5c8'],
  ]),
  'tau-retail': filesOf('tau-retail', [
    ['orders.json', 1810945, '2598a12586d28f2d6bd16bc86f4c800029b6af18e0abb5c475ef5c869c11ced1'],
    ['products.json', 172258, 'a9eabcc1a9742c5f5288c2779acce52b9308423383ed24706bbaf0889f762a0f'],
    ['users.json', 322932, '6f4fd104cc5e80b92166c4035315c31532c6cea52a90dcdf18425ee7f87c2b82'],
    [TAU_POLICY_FILE, 5718, 'd539fd2a46a8b8dd2e934ff9ed92f43e9f6b56bc7a718db8d2803ba8ad8f6bf7'],
  ]),
};

const COMMON_TOOLS = ['calculate', 'get_user_details', 'think', 'transfer_to_human_agents'];

/** The tools' names, kept apart from their code so that telling a record's domain loads none of it. */
export const TAU_TOOLS: Record<TauDomainName, string[]> = {
  'tau-airline': [
    ...COMMON_TOOLS,
    'book_reservation',
    'cancel_reservation',
    'get_reservation_details',
    'list_all_airports',
    'search_direct_flight',
    'search_onestop_flight',
    'send_certificate',
    'update_reservation_baggages',
    'update_reservation_flights',
    'update_reservation_passengers',
  ],
  'tau-retail': [
    ...COMMON_TOOLS,
    'cancel_pending_order',
    'exchange_delivered_order_items',
    'find_user_id_by_email',
    'find_user_id_by_name_zip',
    'get_order_details',
    'get_product_details',
    'list_all_product_types',
    'modify_pending_order_address',
    'modify_pending_order_items',
    'modify_pending_order_payment',
    'modify_user_address',
    'return_delivered_order_items',
  ],
};

export function isTauDomain(name: unknown): name is TauDomainName {
  return TAU_DOMAINS.some((domain) => domain === name);
}

/** The domain with more evidence for it. The system message outweighs one tool, which an agent may have made up. */
export function detectTauDomain(toolNames: string[], systemText: string): TauDomainName | undefined {
  const prompt = systemText.toLowerCase();
  const evidence = (domain: TauDomainName): number =>
    TAU_TOOLS[domain].filter((name) => toolNames.includes(name)).length +
    (prompt.includes(`${TAU_FOLDERS[domain]} agent`) ? 1.5 : 0);
  const lead = evidence('tau-airline') - evidence('tau-retail');
  if (lead === 0) return undefined;
  return lead > 0 ? 'tau-airline' : 'tau-retail';
}

const CARRIAGE_RETURN = 13;
const LINE_FEED = 10;

/** Git on Windows checks text out with CRLF. */
export function withUnixLineEnds(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(CARRIAGE_RETURN)) return bytes;
  return bytes.filter((byte, index) => byte !== CARRIAGE_RETURN || bytes[index + 1] !== LINE_FEED);
}

export async function isTauFileOf(domain: TauDomainName, name: string, bytes: Uint8Array): Promise<boolean> {
  const file = TAU_FILES[domain].find((known) => known.name === name);
  return file !== undefined && (await sha256(withUnixLineEnds(bytes))) === file.sha256;
}

export async function verifyTauFiles(domain: TauDomainName, files: TauFiles): Promise<void> {
  const missing = TAU_FILES[domain].filter(({ name }) => !own(files, name)).map(({ name }) => name);
  if (missing.length > 0) throw new RehearsalError({ code: 'data_missing', name: domain, detail: missing.join(', ') });
  for (const { name } of TAU_FILES[domain]) {
    if (!(await isTauFileOf(domain, name, files[name]!))) throw new RehearsalError({ code: 'data_altered', name });
  }
}
