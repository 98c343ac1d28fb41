import { sha256 } from 'hash-wasm';
import { own } from '../../core/json.ts';
import { RehearsalError } from '../../core/problem.ts';

export const TAU1_DOMAINS = ['tau-airline', 'tau-retail'] as const;
export const TAU2_DOMAINS = ['tau2-airline', 'tau2-retail', 'tau2-telecom', 'tau2-telecom-solo'] as const;
export const TAU_DOMAINS = [...TAU1_DOMAINS, ...TAU2_DOMAINS];
export type Tau1DomainName = (typeof TAU1_DOMAINS)[number];
export type Tau2DomainName = (typeof TAU2_DOMAINS)[number];
export type TauDomainName = Tau1DomainName | Tau2DomainName;

/** A domain's data, by file name. */
export type TauFiles = Record<string, Uint8Array>;

/** A file at one commit of a repository on GitHub. */
export interface UpstreamFile {
  name: string;
  repository: string;
  commit: string;
  /** Where it lies in a checkout. */
  path: string;
}

export interface TauFile extends UpstreamFile {
  /** The hash and the size in bytes are those of the file with Unix line ends. */
  sha256: string;
  size: number;
  /** The hash of another edition that serves as well. */
  laterSha256?: string;
}

export const TAU_HOST = 'raw.githubusercontent.com';
const TAU1 = { repository: 'sierra-research/tau-bench', commit: '59a200c6d575d595120f1cb70fea53cef0632f6b' };
const TAU2 = { repository: 'sierra-research/tau2-bench', commit: 'a2c024725189473d2d7cea3a5cfdbcc67478e41f' };

export function urlOf({ repository, commit, path }: UpstreamFile): string {
  return `https://${TAU_HOST}/${repository}/${commit}/${path}`;
}

/** Upstream's recorded GPT-4o airline runs. */
export const TAU_RUNS = { ...TAU1, name: 'gpt-4o-airline.json', path: 'historical_trajectories/gpt-4o-airline.json' };

/** Upstream's recorded GPT-4.1 telecom runs. */
export const TAU2_RUNS: TauFile = {
  ...TAU2,
  commit: '24a7c3e511c43c2d3bd87d51249c992ca2581d8b',
  name: 'gpt-4.1_telecom_default_gpt-4.1_1trials.json',
  path: 'src/experiments/model_training/results/gpt-4.1_telecom_default_gpt-4.1_1trials.json',
  size: 2726345,
  sha256: '72fa1a9c3488e6338c41a1fee98fe6aa48827ce195e14df354385dd6ac6285fa',
};

export const TAU_POLICY_FILE = 'wiki.md';

/** What upstream calls each domain's folder. */
export const TAU_FOLDERS: Record<TauDomainName, string> = {
  'tau-airline': 'airline',
  'tau-retail': 'retail',
  'tau2-airline': 'airline',
  'tau2-retail': 'retail',
  'tau2-telecom': 'telecom',
  'tau2-telecom-solo': 'telecom',
};

type Facts = [name: string, size: number, sha256: string, more?: Partial<TauFile>][];

function tau1Files(folder: string, facts: Facts): TauFile[] {
  return facts.map(([name, size, sha256]) => {
    const path = `tau_bench/envs/${folder}/${name === TAU_POLICY_FILE ? '' : 'data/'}${name}`;
    return { ...TAU1, name, size, sha256, path };
  });
}

function tau2Files(folder: string, facts: Facts): TauFile[] {
  return facts.map(([name, size, sha256, more]) => {
    return { ...TAU2, name, size, sha256, path: `data/tau2/domains/${folder}/${name}`, ...more };
  });
}

const TELECOM_FILES = tau2Files('telecom', [
  ['db.toml', 9628, '562d647ef9d7df8df91eafd8ee76036e707c8f9e32aaedc4a7fde06975aea2c0'],
  ['user_db.toml', 933, '4886107ea0c16f8e16d74bef91cfb557de61822afe9361f5a9b241806aea2e4c'],
  ['main_policy.md', 5699, '95943844a0cf11fdf0e2842b483b81d9f9338aa53235712ed131db075d086ed7'],
  ['main_policy_solo.md', 5200, '781296ae5419169cb64aac0c4fa2aa6129c78f3c1592f64abd80df6fbabb7042'],
  ['tech_support_manual.md', 17589, '015a3ee49ec8c199c5e1a059c922081937b92cf3a5ea74fedbc4357816f389ba'],
]);

/** What each domain needs to run. */
export const TAU_FILES: Record<TauDomainName, TauFile[]> = {
  'tau-airline': tau1Files('airline', [
    ['flights.json', 2114218, '444d7565c68434a3e3fb72efd717f9f9cd5c56dce227f6f56e078f1cb0ed233a'],
    ['reservations.json', 2325594, '1cf0bbc58ad984be9de7c24dba6dd27393f94cdbd482d8524f6a54db1f561a8c'],
    ['users.json', 595947, 'bd264e2a31e0fa35cdfef8987e70a0dd3776828b582fe90e7a44823a12eb4cea'],
    [TAU_POLICY_FILE, 6155, '56c335801c16e26b54f600f9db99eb04d31db477e86eb160341d5c66b796c5c8'],
  ]),
  'tau-retail': tau1Files('retail', [
    ['orders.json', 1810945, '2598a12586d28f2d6bd16bc86f4c800029b6af18e0abb5c475ef5c869c11ced1'],
    ['products.json', 172258, 'a9eabcc1a9742c5f5288c2779acce52b9308423383ed24706bbaf0889f762a0f'],
    ['users.json', 322932, '6f4fd104cc5e80b92166c4035315c31532c6cea52a90dcdf18425ee7f87c2b82'],
    [TAU_POLICY_FILE, 5718, 'd539fd2a46a8b8dd2e934ff9ed92f43e9f6b56bc7a718db8d2803ba8ad8f6bf7'],
  ]),
  'tau2-airline': tau2Files('airline', [
    ['db.json', 7042725, '1af9fea6e03ca7ca15a22bb3fcaf3e351393e3fc9070b6777947da8996f7531b'],
    ['policy.md', 7676, '10dc0525421521208be39cee235bba84a16e2bcba9899eb93d92cd81d2f62fc4'],
  ]),
  'tau2-retail': tau2Files('retail', [
    ['db.json', 2811616, '413a65160adbdb5fde0ffc0015c49b6d70250b10c18128de169b597af7766765'],
    ['policy.md', 6699, '2c9652afbce57d6e087768d37cda64d31c53d50b3e3225cfdb791bac66466467'],
  ]),
  'tau2-telecom': TELECOM_FILES,
  'tau2-telecom-solo': TELECOM_FILES,
};

const TELECOM_TASK_FILES = tau2Files('telecom', [
  // At v0.1.0 this file holds just the `base` split. Later it holds the same tasks among 2,285, in 14 MB.
  [
    'tasks.json',
    659069,
    '192a2c143b3b512c37c3775fdf6c5040c33717388620c38b140c731dc6153cd7',
    {
      commit: '37199f36924c8896f5e048360691f8476cd89ba1',
      laterSha256: '37e562e1ae3242577407e1303b1548bc64e7ea68e37d36173e6747990ceaf8a4',
    },
  ],
  ['split_tasks.json', 356149, '605b488bb9a6acb3c7f4505240a855fdc8681d09aadb16a8f38b2efcfc5c3aec'],
]);

/** Upstream's tasks and their splits, which a replay does not need. */
export const TAU2_TASK_FILES: Record<Tau2DomainName, TauFile[]> = {
  'tau2-airline': tau2Files('airline', [
    ['tasks.json', 155528, 'ccd8ba737b4cc371415af70151187788f728d6108d0916e73bb4317b40542052'],
    ['split_tasks.json', 1443, 'b22ced4d9a9850ac9aea31c53bdcb6d6009058140bd9acc7db37c1d36222ba8b'],
  ]),
  'tau2-retail': tau2Files('retail', [
    ['tasks.json', 345982, '8e03ebce7901bd6218e7a7dc3105faa9324091a68058f7fe61c65262868812e8'],
    ['split_tasks.json', 3263, 'ed0580ec52575b63fbf76568af42490da6ee7783ecb4aa81af46961291358f20'],
  ]),
  'tau2-telecom': TELECOM_TASK_FILES,
  'tau2-telecom-solo': TELECOM_TASK_FILES,
};

const COMMON_TOOLS = ['calculate', 'get_user_details', 'think', 'transfer_to_human_agents'];

/** The tools' names, kept apart from their code so that telling a record's domain loads none of it. */
export const TAU_TOOLS: Record<Tau1DomainName, string[]> = {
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

export function isTau2Domain(name: unknown): name is Tau2DomainName {
  return TAU2_DOMAINS.some((domain) => domain === name);
}

/** The version 1 domain with more evidence for it. The system message outweighs one tool, which an agent may have made up. */
export function detectTauDomain(toolNames: string[], systemText: string): Tau1DomainName | undefined {
  const prompt = systemText.toLowerCase();
  const evidence = (domain: Tau1DomainName): number =>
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

/** Those of the pinned files that these bytes are, whatever their line ends. */
export async function pinnedAs(candidates: TauFile[], bytes: Uint8Array): Promise<TauFile[]> {
  const hash = await sha256(withUnixLineEnds(bytes));
  return candidates.filter((file) => file.sha256 === hash || file.laterSha256 === hash);
}

/** Checks that a domain's files are all there and upstream's, and gives a reader of their texts. */
export async function verifyTauFiles(domain: TauDomainName, files: TauFiles): Promise<(name: string) => string> {
  const missing = (names: string[]): RehearsalError =>
    new RehearsalError({ code: 'data_missing', name: domain, detail: names.join(', ') });
  const absent = TAU_FILES[domain].map(({ name }) => name).filter((name) => !own(files, name));
  if (absent.length > 0) throw missing(absent);
  for (const file of TAU_FILES[domain]) {
    const found = await pinnedAs(Object.values(TAU_FILES).flat(), files[file.name]!);
    if (found.includes(file)) continue;
    // Domains share file names, and another domain's file has not been altered.
    throw found.length > 0 ? missing([file.name]) : new RehearsalError({ code: 'data_altered', name: file.name });
  }
  return (name) => new TextDecoder().decode(withUnixLineEnds(files[name]!));
}
