import { type ReactiveController, type ReactiveControllerHost, render, type TemplateResult } from "lit";
import { PAPERS, type Paper } from "./sheet.ts";

/** While its host is shown, the browser prints the sheets that it is given in place of the page. */
export class Printer implements ReactiveController {
  private readonly holder = document.createElement("div");
  private readonly rules = new CSSStyleSheet();

  constructor(host: ReactiveControllerHost) {
    this.holder.id = "interlock-sheets";
    host.addController(this);
  }

  hostConnected(): void {
    document.body.append(this.holder);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.rules];
  }

  hostDisconnected(): void {
    this.holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((rules) => rules !== this.rules);
  }

  /** The page's margin is too narrow for the browser to put its own header in. */
  load(sheets: TemplateResult[], paper: Paper): void {
    render(sheets, this.holder);
    this.rules.replaceSync(`#interlock-sheets { display: none }
      @page { size: ${PAPERS[paper].join("mm ")}mm; margin: 8mm 0 0 }
      @media print {
        html, body { all: initial !important; display: block !important }
        body > :not(#interlock-sheets) { display: none !important }
        #interlock-sheets, #interlock-sheets > svg { display: block; margin: 0 auto; forced-color-adjust: none }
        #interlock-sheets > svg + svg { break-before: page }
      }`);
  }
}
