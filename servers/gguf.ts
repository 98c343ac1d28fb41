// Writes a model in GGUF version 3, the format that llama-server and Ollama load.

/** A number is an unsigned integer, and a list of numbers holds signed ones. */
type Value = string | number | boolean | string[] | number[] | { float: number };

export interface Tensor {
  /** The fastest-changing dimension first. */
  shape: number[];
  data: Float32Array;
}

const TYPES = { uint: 4, int: 5, float: 6, bool: 7, string: 8, list: 9 };
const ALIGNMENT = 32;

const uint32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const string = (text: string): Buffer => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const padded = (bytes: Buffer): Buffer => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);

function typed(value: Value): Buffer[] {
  if (typeof value === 'string') return [uint32(TYPES.string), string(value)];
  if (typeof value === 'number') return [uint32(TYPES.uint), uint32(value)];
  if (typeof value === 'boolean') return [uint32(TYPES.bool), Buffer.of(Number(value))];
  if ('float' in value) return [uint32(TYPES.float), Buffer.from(Float32Array.of(value.float).buffer)];
  const type = typeof value[0] === 'string' ? TYPES.string : TYPES.int;
  const items = value.map((item) => (typeof item === 'string' ? string(item) : uint32(item)));
  return [uint32(TYPES.list), uint32(type), uint64(value.length), ...items];
}

export function toGguf(metadata: Record<string, Value>, tensors: Record<string, Tensor>): Buffer {
  const head = [Buffer.from('GGUF'), uint32(3), ...[tensors, metadata].map((part) => uint64(Object.keys(part).length))];
  for (const [key, value] of Object.entries(metadata)) head.push(string(key), ...typed(value));
  const bodies: Buffer[] = [];
  let offset = 0;
  for (const [name, { shape, data }] of Object.entries(tensors)) {
    head.push(string(name), uint32(shape.length), ...shape.map(uint64), uint32(0), uint64(offset));
    bodies.push(padded(Buffer.from(data.buffer)));
    offset += bodies.at(-1)!.length;
  }
  return Buffer.concat([padded(Buffer.concat(head)), ...bodies]);
}
