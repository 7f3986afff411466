/** Like Lit's `customElement`, but harmless when a page loads the script twice. */
export function define(tag: string) {
  return (element: CustomElementConstructor): void => {
    if (!customElements.get(tag)) customElements.define(tag, element);
  };
}
