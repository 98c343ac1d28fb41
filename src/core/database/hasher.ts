import { createSHA256, type IHasher } from 'hash-wasm';
import { Cache } from '../cache.ts';
import { canonicalJson, type Json } from '../json.ts';
import { firstIndexFrom } from '../sorted.ts';
import type { HashScope } from './hash-scope.ts';
import type { SeededTables, State } from './state.ts';

const HASH_DIGITS = 16;
const CHECKPOINT_BYTES = 16 * 1024;
const MEMO_CHARACTERS = 8000;
const NEWLINE = 10;
const COMMA = 44;
const encoder = new TextEncoder();

let sha256: Promise<IHasher> | undefined;

/** One instance serves everyone, since each use starts afresh and is synchronous. */
export function loadSha256(): Promise<IHasher> {
  return (sha256 ??= createSHA256());
}

/** The hash of any value, the plain way. */
export function hashValue(hasher: IHasher, value: Json): string {
  return hasher
    .init()
    .update(encoder.encode(canonicalJson(value)))
    .digest()
    .slice(0, HASH_DIGITS);
}

/** A seeded table as canonical bytes. Row `i` lies between offsets `i` and `i + 1`, and starts with a comma. */
interface EncodedTable {
  keys: string[];
  offsets: number[];
  bytes: Uint8Array;
}

function encodeTable(rows: ReadonlyMap<string, Json>, member: (key: string, value: Json) => string): EncodedTable {
  const keys = [...rows.keys()].sort();
  // JSON holds no raw newline, so one can mark where each row starts once the text is bytes.
  const bytes = encoder.encode(keys.map((key) => `\n${member(key, rows.get(key)!)}`).join(''));
  const offsets: number[] = [];
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at)) {
    bytes[at] = COMMA;
    offsets.push(at);
  }
  offsets.push(bytes.length);
  return { keys, offsets, bytes };
}

/** What the hash sees of a state's changed rows, if that is short enough to remember it by. */
function hashedChanges(state: State, scope: HashScope): string | undefined {
  let text = '';
  for (const [table, rows] of state.changed) {
    const strip = scope.stripper(table);
    for (const [key, value] of scope.includesTable(table) ? rows : []) {
      text += JSON.stringify(value === undefined ? [table, key] : [table, key, strip(value)]);
      if (text.length > MEMO_CHARACTERS) return undefined;
    }
  }
  return text;
}

/** Hashes states by splicing their changed rows into the seed's bytes, and skipping the part before the first. */
export class StateHasher {
  private readonly sha256: IHasher;
  private readonly seeded: SeededTables;
  private readonly encoded = new Cache<EncodedTable>(256);
  /** For each scope, entry `i` is the hasher's state after `i` times `CHECKPOINT_BYTES` of the seed. */
  private readonly checkpoints = new Cache<Uint8Array[]>(32);
  /** Trials of one scenario mostly end in the same state, but for free text that the hash leaves out. */
  private readonly byChanges = new Cache<string>(2000);
  private readonly known = new WeakMap<State, { scope: string; hash: string }>();

  constructor(hasher: IHasher, seeded: SeededTables) {
    this.sha256 = hasher;
    this.seeded = seeded;
  }

  hash(state: State, scope: HashScope): string {
    const known = this.known.get(state);
    if (known?.scope === scope.id) return known.hash;
    const compute = (): string => this.compute(state, scope);
    const changes = hashedChanges(state, scope);
    const hash = changes === undefined ? compute() : this.byChanges.get(scope.id + changes, compute);
    this.known.set(state, { scope: scope.id, hash });
    return hash;
  }

  private compute(state: State, scope: HashScope): string {
    const { pieces, unchangedBytes } = this.splice(state, scope);
    const checkpoints = this.checkpoints.get(scope.id, () => [this.sha256.init().save()]);
    const resumeAt = Math.min(Math.floor(unchangedBytes / CHECKPOINT_BYTES), checkpoints.length - 1);
    this.sha256.load(checkpoints[resumeAt]!);
    let hashed = resumeAt * CHECKPOINT_BYTES;
    let pieceStart = 0;
    for (const piece of pieces) {
      const pieceEnd = pieceStart + piece.length;
      while (hashed < pieceEnd) {
        const nextCheckpoint = checkpoints.length * CHECKPOINT_BYTES;
        const saves = nextCheckpoint <= Math.min(unchangedBytes, pieceEnd);
        const until = saves ? nextCheckpoint : pieceEnd;
        this.sha256.update(piece.subarray(hashed - pieceStart, until - pieceStart));
        if (saves) checkpoints.push(this.sha256.save());
        hashed = until;
      }
      pieceStart = pieceEnd;
    }
    return this.sha256.digest().slice(0, HASH_DIGITS);
  }

  /** The state's canonical JSON in pieces, and how far it runs level with the seed's. */
  private splice(state: State, scope: HashScope): { pieces: Uint8Array[]; unchangedBytes: number } {
    const pieces: Uint8Array[] = [encoder.encode('{')];
    let unchangedPieces = Infinity;
    const tables = [...this.seeded.keys()].filter((table) => scope.includesTable(table)).sort();
    tables.forEach((table, index) => {
      const write = scope.writer(table);
      const member = (key: string, value: Json): string => `${JSON.stringify(key)}:${write(value)}`;
      const { keys, offsets, bytes } = this.encoded.get(JSON.stringify([table, scope.ignoredColumns(table)]), () =>
        encodeTable(this.seeded.get(table)!, member),
      );
      pieces.push(encoder.encode(`${index ? ',' : ''}${JSON.stringify(table)}:{`));
      const firstRow = pieces.length;
      const addRows = (rows: Uint8Array): void => {
        if (rows.length > 0) pieces.push(pieces.length === firstRow ? rows.subarray(1) : rows);
      };
      // Changed rows that follow one another are encoded together.
      let changedRows = '';
      const addSeeded = (from: number, to: number): void => {
        addRows(encoder.encode(changedRows));
        changedRows = '';
        addRows(bytes.subarray(offsets[from], offsets[to]));
      };
      let next = 0;
      for (const key of [...(state.changed.get(table)?.keys() ?? [])].sort()) {
        const position = keys[next] === key ? next : firstIndexFrom(keys, key);
        if (position > next) addSeeded(next, position);
        unchangedPieces = Math.min(unchangedPieces, pieces.length);
        const value = state.row(table, key);
        if (value !== undefined) changedRows += `,${member(key, value)}`;
        next = keys[position] === key ? position + 1 : position;
      }
      addSeeded(next, keys.length);
      pieces.push(encoder.encode('}'));
    });
    pieces.push(encoder.encode('}'));
    return { pieces, unchangedBytes: pieces.slice(0, unchangedPieces).reduce((sum, piece) => sum + piece.length, 0) };
  }
}
