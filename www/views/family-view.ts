import { property } from "lit/decorators.js";
import type { PuzzleDocument } from "../document/document.ts";
import type { Workspace } from "./family.ts";
import { define, LocalizedElement } from "./ui/localized.ts";

export { define };

/** The base of a family's view, and of any part or dialog that works on the open document. */
export abstract class FamilyView<D extends PuzzleDocument = PuzzleDocument> extends LocalizedElement {
  @property({ attribute: false }) workspace!: Workspace<D>;

  protected get document(): D {
    return this.workspace.document;
  }

  protected get puzzle(): D["puzzle"] {
    return this.document.puzzle;
  }

  /** Changes some fields of the document, as one step of undo. */
  protected change(fields: Partial<D>, group?: string): void {
    this.workspace.change({ ...this.document, ...fields }, group);
  }

  /** The same, where that removes something: `loss` says what. */
  protected discard(fields: Partial<D>, loss: string): void {
    this.workspace.discard({ ...this.document, ...fields }, loss);
  }
}
