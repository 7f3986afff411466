// Runs the built script in a DOM for Node, and keeps what it first draws, in each language: see www/first-screen.ts.

import { Window } from "happy-dom";

const rootsIn = (node) =>
  [...node.querySelectorAll("*")].flatMap(({ shadowRoot }) => (shadowRoot ? [shadowRoot, ...rootsIn(shadowRoot)] : []));

/** Elements get other names, so that the script leaves these copies alone. */
function stillOf(playground) {
  const [, html] = playground.getHTML({ shadowRoots: rootsIn(playground) }).match(/<template.*?>(.*)<\/template>/s);
  return html.replace(/<!--.*?-->/g, "").replace(/(?<!-)\binterlock-/g, "still-");
}

/** Gives the source of the module #first-screen. Each language has only the stretches that differ from English. */
export async function drawFirstScreen(scripts, languageCodes) {
  const window = new Window({ url: "file:///index.html", console });
  const { document } = window;
  // Where style sheets cannot be constructed, Lit writes its styles as elements, which can be copied.
  Object.assign(window, { DecompressionStream, ReadableStream, CSSStyleSheet: class {} });
  for (const script of scripts) window.eval(script);
  const playground = document.createElement("interlock-playground");
  playground.innerHTML = "<interlock-puzzle controls></interlock-puzzle>";
  const element = document.body.appendChild(playground).firstChild;
  await new Promise((resolve, reject) => {
    element.addEventListener("ready", resolve);
    element.addEventListener("failed", ({ detail }) => reject(detail));
  });

  const stretchesIn = async (code) => {
    document.documentElement.lang = code;
    await window.happyDOM.waitUntilComplete();
    return stillOf(playground).split(/(<[^>]*>)/);
  };
  const [english, changes] = [await stretchesIn("en"), {}];
  for (const code of languageCodes) {
    const stretches = await stretchesIn(code);
    const changed = [...stretches.entries()].filter(([at, text]) => text !== english[at]);
    changes[code] = { ...Object.fromEntries(changed), length: stretches.length };
  }
  await window.happyDOM.close();
  return `export const english: string[] = ${JSON.stringify(english)};
export const changes: Record<string, object> = ${JSON.stringify(changes)};\n`;
}
