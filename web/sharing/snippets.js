// A link as the text that a teacher pastes elsewhere.

/** @import {Display} from "./display.js" */

/** The address of q-lab.js, or "" in the single file. */
const script = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? "";

/** Elements made here never come to life, and the browser does the escaping. */
const inert = document.implementation.createHTMLDocument();

/** @typedef {{page: URL, script?: URL}} Home Where pupils will find Q-Lab. */

/**
 * @param {string} typed An address as people give it, or "" for this page's own.
 * @returns {Home | undefined} None if that is no web address.
 */
export function homeAt(typed) {
  const address = typed.trim().replace(/#.*/s, "");
  if (!address) {
    return {
      page: new URL(location.href.split("#")[0]),
      script: script ? new URL(script) : undefined,
    };
  }
  try {
    const page = new URL(/^[a-z]+:(?!\d)/i.test(address) ? address : `https://${address}`);
    if (!["http:", "https:", "file:"].includes(page.protocol) || page.host.includes("%"))
      return undefined;
    if (!page.search && !/\/$|\.(html?|php|aspx)$/i.test(page.pathname)) page.pathname += "/";
    return {
      page,
      script: page.pathname.endsWith("q-lab.html") ? undefined : new URL("q-lab.js", page),
    };
  } catch {
    return undefined;
  }
}

/** @param {Home} home */
export const isLocal = ({ page }) =>
  !page.protocol.startsWith("http") || ["localhost", "127.0.0.1", "[::1]"].includes(page.hostname);

/**
 * @param {string} name
 * @param {Record<string, string | undefined>} attributes
 */
function tag(name, attributes) {
  const element = inert.createElement(name);
  for (const [key, value = ""] of Object.entries(attributes)) element.setAttribute(key, value);
  return element.outerHTML;
}

/**
 * @param {string} src
 * @param {string} title
 */
export const iframeSnippet = (src, title) =>
  tag("iframe", { src, title, width: "100%", height: "620", style: "border: 0", loading: "lazy" });

/**
 * @param {Home} home
 * @param {string} run
 * @param {Display} display
 */
export const elementSnippet = (home, run, display) =>
  `${tag("script", { src: home.script?.href ?? "q-lab.js" })}\n${tag("q-lab", { run, ...display })}`;
