import type { Page } from "playwright-core";

/**
 * Stands in for a browser's translator, which needs its maker's servers. As Chrome's does, it swaps each text node for
 * two nested `<font>` elements, and goes on doing so for new text. It translates into capitals.
 * With `joins`, it first makes one text of any that lie side by side.
 */
export async function translator(page: Page, joins: boolean) {
  await page.evaluate(`{
    const swaps = [];
    const translate = (parent) => {
      if (parent.matches("font, svg, select, [translate=no]")) return;
      for (const node of [...parent.childNodes]) {
        if (node instanceof Element) translate(node);
        if (!(node instanceof Text) || !node.parentNode || !node.data.trim()) continue;
        while (${joins} && node.nextSibling instanceof Text && node.nextSibling.data) {
          node.data += node.nextSibling.data;
          node.nextSibling.remove();
        }
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).append(node.data.toUpperCase());
        node.before(font);
        node.remove();
        swaps.push([font, node]);
      }
    };
    const timer = setInterval(() => translate(document.body), 50);
    window.showOriginal = () => {
      clearInterval(timer);
      for (const [font, node] of swaps) font.replaceWith(node);
    };
  }`);
  return { showOriginal: () => page.evaluate("showOriginal()") };
}
