// Cuts the page's wasm module in two. The second half holds the functions that can be reached only through the
// gate of src/platform/extras_gate.cpp, so the first can never call one that has not arrived.
//
//   split.js BINARYEN_FOLDER LINKED OPTIMISED FIRST SECOND
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readLinkedModule } from "./linked-module.js";

const GATE = "queens_extras_gate";
/** Those that Emscripten uses. With any more, wasm-split might write what an older browser refuses. */
const features = ["bulk-memory", "nontrapping-float-to-int", "multivalue"].map((name) => `--enable-${name}`);

const [binaryen, linked, optimised, first, second] = process.argv.slice(2);

/** @type {(program: string, ...options: string[]) => string} */
const run = (program, ...options) =>
  execFileSync(join(binaryen, "bin", program), [optimised, ...features, ...options], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });

/** @type {<Node>(roots: Node[], next: (node: Node) => Node[]) => Set<Node>} */
function reachable(roots, next) {
  const found = new Set(roots);
  for (const node of found) for (const other of next(node)) found.add(other);
  return found;
}

/** @type {(text: string, pattern: RegExp) => string[]} */
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

// Only the linker knows which numbers are pointers to functions. The optimiser then inlines and merges functions,
// but leaves each slot of the table in its place.
const { root, table } = readLinkedModule(readFileSync(linked));
if (!table.some(({ name }) => name === GATE)) throw new Error(`${linked} has no ${GATE} in its table.`);
const beforeGate = reachable([root], ({ refersTo }) => refersTo.filter(({ name }) => name !== GATE));

const [head, ...bodies] = run("wasm-dis").split("\n (func $");
const slots = namesIn(namesIn(head, /^ \(elem \S+ \(i32.const 1\)(.*)\)$/gm).join(""), / \$(\S+)/g);
if (slots.length !== table.length) throw new Error(`The optimiser has changed the table of ${optimised}.`);
const calls = new Map(
  bodies.map((body) => [
    body.split(/\s/, 1)[0],
    namesIn(body, /\((?:call|return_call|ref\.func) \$([^\s)]+)/g),
  ]),
);
const kept = reachable(
  [
    ...namesIn(head, /^ \((?:export "[^"]*" \(func|start) \$([^\s)]+)/gm),
    ...slots.filter((_, slot) => beforeGate.has(table[slot])),
  ],
  (name) => calls.get(name) ?? [],
);

const list = `${second}.functions`;
writeFileSync(list, [...calls.keys()].filter((name) => !kept.has(name)).join("\n"));
run(
  "wasm-split",
  `--split-funcs=@${list}`,
  "--no-placeholders",
  "--export-prefix=%",
  "-o1",
  first,
  "-o2",
  second,
);
