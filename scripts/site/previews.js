// What chat programs and social sites show beside a link to the site: Open Graph tags, and their picture.

export const previewSize = { width: 1200, height: 630 };

/** @typedef {{ path: string, picture: string, links: string[], ground: string, alt: string }} Preview */

/** @type {Record<"page" | "article", Preview>} */
export const previews = {
  page: {
    path: "",
    picture: "preview.png",
    links: ["board=1,3,0,2&labels=none", "board=1,3,5,0,_,_&labels=none"],
    ground: "#7cc8de",
    alt: "People standing in two chequered gardens, no two in a row, a column or a diagonal",
  },
  article: {
    path: "article.html",
    picture: "article-preview.png",
    links: [
      "?theme=light#mode=explore&view=constructions&n=7&a=3&b=1",
      "?theme=light#mode=explore&view=solutions&n=8&classes=1",
    ],
    ground: "#fbfdfc",
    alt: "Seven queens on a line that wraps round the board, and the twelve different solutions for eight",
  },
};

/**
 * @param {string} text where dist/ will be hosted, or empty if that is not known
 * @returns {string} the folder's address, ending in a slash, or empty
 */
export function siteAddress(text) {
  if (!text) return "";
  const address = URL.canParse(text) ? new URL(text) : undefined;
  if (!address || !["https:", "http:"].includes(address.protocol) || address.search || address.hash) {
    throw new Error(`SITE_ADDRESS must be a folder such as https://example.com/queens/, and not "${text}".`);
  }
  return address.href.replace(/\/index\.html$/, "").replace(/\/?$/, "/");
}

/**
 * Fills a page's `<!-- built: preview -->` from its own title and description.
 * @param {string} html
 * @param {string} site from siteAddress
 * @param {Preview} preview
 */
export function withPreview(html, site, { path, picture, alt }) {
  const folder = site.replaceAll("&", "&amp;");
  const tags = {
    type: path ? "article" : "website",
    site_name: "Queens Garden",
    title: html.match(/<title>(.*?)<\/title>/s)?.[1].replaceAll('"', "&quot;"),
    description: html.match(/name="description"\s+content="(.*?)"/s)?.[1],
    url: site && folder + path,
    image: folder + picture,
    "image:width": previewSize.width,
    "image:height": previewSize.height,
    "image:alt": alt,
  };
  const lines = Object.entries(tags)
    .filter(([, content]) => content)
    .map(([name, content]) => `<meta property="og:${name}" content="${content}" />`);
  lines.push(`<meta name="twitter:card" content="summary_large_image" />`);
  return html.replace("<!-- built: preview -->", () => lines.join("\n    "));
}

/**
 * @param {{ svg: string, width: number, height: number }[]} stills
 * @param {string} ground
 * @returns {string} an SVG of them in a row, each as high as the others
 */
export function previewSvg(stills, ground) {
  const { width, height } = previewSize;
  const gap = 40;
  const ratios = stills.reduce((sum, still) => sum + still.width / still.height, 0);
  const side = Math.min(height - 2 * gap, (width - gap * (stills.length + 1)) / ratios);
  let x = (width - side * ratios - gap * (stills.length - 1)) / 2 - gap;
  const parts = stills.map((still) => {
    const scale = side / still.height;
    const left = x + gap;
    x = left + still.width * scale;
    return `<g transform="translate(${left} ${(height - side) / 2}) scale(${scale})">${still.svg}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="${width}" height="${height}" fill="${ground}"/>${parts.join("")}</svg>`;
}
