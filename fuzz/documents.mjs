// Targets for Jazzer.js. Any link or saved text is refused as unreadable, or gives a document that can be drawn.

import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { draw, openLink, openSaved, source } from "../tests/document/source.mjs";

const { linkTo, toLink, Unreadable } = source;

/** No fuzzer gets past a checksum, so the first byte chooses what the rest is: a link, a deflated stream, or JSON. */
export function links(input) {
  const rest = input.subarray(1);
  const link = [() => rest.toString(), () => linkTo(rest), () => linkTo(deflateRawSync(rest))][input[0] % 3]?.() ?? "";
  let document;
  try {
    document = openLink(link);
  } catch (error) {
    assert.ok(error instanceof Unreadable, error);
  }
  if (!document) return;
  draw(document);
  assert.equal(toLink(openLink(toLink(document))), toLink(document));
}

export function saved(input) {
  const outcome = openSaved(input.toString());
  if (!(outcome instanceof Unreadable)) draw(outcome.document);
}
