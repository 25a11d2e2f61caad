// The JavaScript half of browser_text.cpp, linked in by Emscripten: a 2D canvas that measures and draws lines,
// and the textures of the lines that were lately in use.
/* global addToLibrary, GLctx, UTF8ToString, lettering, penFor */

addToLibrary({
  $lettering: "{ pen: null, byKey: new Map(), byNumber: new Map(), texels: 0, count: 0 }",

  /** @type {(spec: string, size: number) => [CanvasRenderingContext2D, string]} the pen, made ready, and the line */
  $penFor: (spec, size) => {
    const [language, weight] = spec.split(" ", 2);
    // The language chooses among the forms of Han characters. A canvas learns it in a document, and only once.
    if (lettering.pen?.canvas.lang !== language) {
      lettering.pen?.canvas.remove();
      const canvas = Object.assign(document.createElement("canvas"), {
        lang: language,
        dir: "ltr",
        hidden: true,
      });
      lettering.pen = document.body.appendChild(canvas).getContext("2d", { willReadFrequently: true });
    }
    lettering.pen.font = `${weight} ${size}px Garden, system-ui, sans-serif`;
    // So that a line's width is in proportion to its size.
    lettering.pen.textRendering = "geometricPrecision";
    return [lettering.pen, spec.slice(language.length + weight.length + 2)];
  },
  $penFor__deps: ["$lettering"],

  /** @type {(spec: number) => number} */
  queens_measure_line: (spec) => {
    const [pen, line] = penFor(UTF8ToString(spec), 64);
    return pen.measureText(line).width / 64;
  },
  queens_measure_line__deps: ["$penFor", "$UTF8ToString"],

  /**
   * Only notes what to draw, since a pass may never be shown, and the context may be lost.
   * @type {(spec: number, ...shape: number[]) => number}
   */
  queens_letter_line: (spec, em, width, height, margin, baseline, colour) => {
    const shape = [UTF8ToString(spec), em, width, height, margin, baseline, colour];
    const key = shape.join();
    const { byKey, byNumber } = lettering;
    let line = byKey.get(key);
    if (!line) {
      line = { shape, number: ++lettering.count, texels: width * height };
      byNumber.set(line.number, line);
      lettering.texels += line.texels;
    }
    // The map's order is that of use.
    byKey.delete(key);
    byKey.set(key, line);
    // Lines do not overlap, so those of one pass never come to twice the canvas.
    const most = 1e6 + 2 * GLctx.canvas.width * GLctx.canvas.height;
    for (const [oldKey, old] of byKey) {
      if (lettering.texels <= most && byKey.size <= 2000) break;
      if (old.texture) GLctx.deleteTexture(old.texture);
      byKey.delete(oldKey);
      byNumber.delete(old.number);
      lettering.texels -= old.texels;
    }
    return line.number;
  },
  queens_letter_line__deps: ["$lettering", "$UTF8ToString", "$GL"],

  /** @type {(number: number) => void} */
  queens_bind_line: (number) => {
    const gl = GLctx;
    const line = lettering.byNumber.get(number);
    if (!line || line.texture) return gl.bindTexture(gl.TEXTURE_2D, line?.texture ?? null);
    const [spec, em, width, height, margin, baseline, colour] = line.shape;
    // A new size wipes the canvas and resets its pen.
    Object.assign(penFor(spec, em)[0].canvas, { width, height });
    const [pen, text] = penFor(spec, em);
    pen.fillStyle = `#${colour.toString(16).padStart(6, "0")}`;
    pen.fillText(text, margin, baseline, width - 2 * margin + 2);
    gl.bindTexture(gl.TEXTURE_2D, (line.texture = gl.createTexture()));
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, pen.canvas);
  },
  queens_bind_line__deps: ["$penFor", "$GL"],

  queens_drop_line_textures: () => {
    for (const line of lettering.byKey.values()) line.texture = undefined;
  },
  queens_drop_line_textures__deps: ["$lettering"],

  queens_is_proofread: () => "queensProofread" in globalThis,
});
