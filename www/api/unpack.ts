// The engine is inlined, compressed and in base64, so that loading it needs no request and no bundler set-up.

import { packedEngine, unpacker } from "#wasm";

const PAGE = 65_536;

interface Unpacker {
  memory: WebAssembly.Memory;
  unpack(start: number, packed: number, size: number): void;
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?(text: string): Uint8Array<ArrayBuffer> };
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** See xtask/unpack. */
export async function unpackEngine(): Promise<Uint8Array<ArrayBuffer>> {
  const { instance } = await WebAssembly.instantiate(fromBase64(unpacker));
  const { memory, unpack } = instance.exports as unknown as Unpacker;
  const packed = fromBase64(packedEngine);
  const size = new DataView(packed.buffer).getUint32(5, true);
  const start = PAGE * memory.grow(Math.ceil((packed.length + size) / PAGE));
  new Uint8Array(memory.buffer).set(packed, start);
  unpack(start, packed.length, size);
  return new Uint8Array(memory.buffer, start + packed.length, size);
}
