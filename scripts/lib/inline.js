// Puts a page's style and scripts into the page itself.

/** @param {string} html */
export const unindented = (html) => html.replace(/\n\s*/g, "\n");

/** @param {string} html the source of index.html @param {{ style: string, page: string, element: string }} code */
export function inlinePage(html, { style, page, element }) {
  return unindented(html)
    .replace("<!-- page.css -->", () => `<style>${style}</style>`)
    .replace("<!-- page.js -->", () => `<script type="module">${page}</script>`)
    .replace("<!-- stackwell.js -->", () => `<script type="module">${element}</script>`);
}
