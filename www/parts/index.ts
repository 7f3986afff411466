// Parts are what a first visit does not need. Each other file at the top of this folder is one, and is bundled by itself, so it
// shares no state with the page.
// dist/index.html holds them all, and runs each when it is first asked for.
// dist/interlock.js fetches one from beside itself, as a classic script, which works from file:// and across origins.

/** As `scripts/page.mjs` wraps a part: it sets `module.exports`. */
type Wrapped = (module: { exports?: unknown }) => void;

const held = (name: string) => (globalThis as { InterlockParts?: Record<string, Wrapped> }).InterlockParts?.[name];

/** Only known while the script first runs, and not at all once a bundler has taken it in. */
const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

const started = new Map<string, unknown>();

function fetchPart(name: string): Promise<void> {
  const script = document.createElement("script");
  script.src = new URL(`interlock-${name}.js`, ownScript?.src || document.baseURI).href;
  script.nonce = ownScript?.nonce ?? "";
  return new Promise((resolve) => {
    script.onload = script.onerror = () => resolve(script.remove());
    document.head.append(script);
  });
}

async function wrappedPart(name: string): Promise<Wrapped> {
  // The page holds its parts after its script, so they may still be on their way.
  if (!held(name) && document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  if (!held(name)) await fetchPart(name);
  const wrapped = held(name);
  if (!wrapped) throw new Error(`The file interlock-${name}.js could not be loaded. It belongs beside interlock.js.`);
  return wrapped;
}

/** What `www/parts/<name>.ts` exports. After a failure, the next call tries again. */
export async function loadPart<Exports>(name: string): Promise<Exports> {
  const wrapped = await wrappedPart(name);
  if (!started.has(name)) {
    const module: { exports?: unknown } = {};
    wrapped(module);
    started.set(name, module.exports);
  }
  return started.get(name) as Exports;
}

/** The text of the part's file. */
export async function partFile(name: string): Promise<string> {
  return `(globalThis.InterlockParts??={})["${name}"]=${await wrappedPart(name)};`;
}
