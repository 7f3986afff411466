import { Drafts } from "../document/drafts.ts";
import { Library } from "../document/library.ts";
import { settingsOf } from "../document/link.ts";
import { Persistence } from "../document/persistence.ts";
import { storePicturesFromNowOn } from "../document/pictures.ts";
import { local, session } from "../document/storage.ts";
import { define } from "../views/family.ts";
import { checkPuzzle } from "../views/index.ts";
import { fitFrame } from "./framed.ts";
import type { InterlockPuzzle } from "./interlock-puzzle.ts";
import { keepForOffline } from "./offline.ts";
import { setPageLanguage } from "./page-language.ts";

/**
 * Wraps the one `<interlock-puzzle>` of index.html, and hands it what belongs to a page: the address
 * and the storage. With `embed` in the fragment, it hands over neither, and only passes the fragment on.
 */
@define("interlock-playground")
export class Playground extends HTMLElement {
  connectedCallback(): void {
    const element = this.querySelector<InterlockPuzzle>("interlock-puzzle");
    if (!element) return;
    const settings = settingsOf(location.hash);
    setPageLanguage();
    const theme = settings.get("theme");
    if (theme === "light" || theme === "dark") {
      element.setAttribute("theme", theme);
      document.documentElement.dataset.theme = theme;
    }
    this.toggleAttribute("embed", settings.has("embed"));
    if (!settings.has("embed")) {
      element.persistence ??= new Persistence(
        new Library(local, checkPuzzle),
        new Drafts({ tab: session, lasting: local }),
      );
      storePicturesFromNowOn();
      void keepForOffline();
      return;
    }
    const follow = () => {
      const settings = settingsOf(location.hash);
      element.setAttribute("mode", settings.get("mode") ?? "solve");
      element.setAttribute("link", location.hash);
      // A link may name a file beside the page, and no other address.
      element.cards = settings.get("cards")?.match(/^[^/\\:%.]+\.(jpg|png)(#tabs)?$/)?.[0];
    };
    element.controls = false;
    addEventListener("hashchange", follow);
    follow();
    fitFrame(element);
  }
}
