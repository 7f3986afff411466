// WebAssembly is inlined, deflated and in base64, so that loading it needs no request and no bundler set-up.

/** As `scripts/engine.mjs` writes it. `size` is in bytes, once unpacked. */
export interface Packed {
  base64: string;
  size: number;
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?(text: string): Uint8Array<ArrayBuffer> };
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The chunks are gathered here, because a `Response` would make Node load its whole HTTP client. */
export async function unpack({ base64, size }: Packed): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(fromBase64(base64));
      controller.close();
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream("deflate")).getReader();
  const bytes = new Uint8Array(size);
  for (let filled = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return bytes;
    bytes.set(value, filled);
    filled += value.length;
  }
}
