// Reads who refers to whom in a module that wasm-ld has linked with --emit-relocs. The format is described in
// WebAssembly's tool conventions, under "Linking".

/** @typedef {{ name: string, refersTo: Thing[] }} Thing A function, or an object in memory such as a vtable. */
/** @typedef {{ start: number, end: number, thing: Thing }} Extent The bytes of a thing within its section. */

const sectionIds = { custom: 0, export: 7, element: 9, code: 10, data: 11 };
const symbolKinds = { function: 0, data: 1, section: 3 };
const SYMBOL_TABLE = 8;
const UNDEFINED = 0x10;
const EXPLICIT_NAME = 0x40;
/** The one kind of relocation whose index is not a symbol's. */
const TYPE_INDEX = 6;
const relocationsWithAddend = new Set([3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25]);

class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** An unsigned LEB128. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** Bytes that follow their count. */
  part() {
    const size = this.number();
    return new Reader(this.bytes.subarray(this.at, (this.at += size)));
  }

  name() {
    return new TextDecoder().decode(this.part().bytes);
  }

  /** @type {<Item>(item: () => Item) => Item[]} */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }

  /** The start of an active segment of the only table or memory. Returns its offset. */
  segmentHead() {
    const [flags, instruction, offset, end] = [this.number(), this.number(), this.number(), this.number()];
    if (flags !== 0 || instruction !== 0x41 || end !== 0x0b) throw new Error("A segment has no fixed place.");
    return offset;
  }

  /** The parts that fill the rest of these bytes, by their ids, or by their names if they are custom. */
  sections() {
    /** @type {Map<number | string, Reader>} */
    const found = new Map();
    while (this.at < this.bytes.length) {
      const id = this.number();
      const part = this.part();
      found.set(id === sectionIds.custom ? part.name() : id, part);
    }
    return (/** @type {number | string} */ key) => {
      const section = found.get(key);
      if (!section) throw new Error(`The linked module has no section ${key}.`);
      return section;
    };
  }
}

/** @returns {Thing} */
const newThing = () => ({ name: "", refersTo: [] });

/**
 * @param {Reader} table
 * @param {Thing[]} functions
 * @param {number[]} segmentStarts
 */
function readSymbols(table, functions, segmentStarts) {
  /** @type {Extent[]} */
  const objects = [];
  const symbols = table.list(() => {
    const [kind, flags] = [table.number(), table.number()];
    if (kind === symbolKinds.data) {
      const thing = { ...newThing(), name: table.name() };
      if (flags & UNDEFINED) return thing;
      const start = segmentStarts[table.number()] + table.number();
      objects.push({ start, end: start + table.number(), thing });
      return thing;
    }
    const index = table.number();
    const thing = kind === symbolKinds.function ? functions[index] : newThing();
    if (kind !== symbolKinds.section && (!(flags & UNDEFINED) || flags & EXPLICIT_NAME))
      thing.name = table.name();
    return thing;
  });
  return { symbols, objects };
}

/**
 * @param {Reader} relocations of one section
 * @param {Extent[]} extents of that section
 * @param {Thing[]} symbols
 * @param {Thing} root takes any reference that lies in no extent
 */
function addReferences(relocations, extents, symbols, root) {
  relocations.number(); // The section's index.
  relocations.list(() => {
    const [kind, offset, index] = [relocations.number(), relocations.number(), relocations.number()];
    if (relocationsWithAddend.has(kind)) relocations.number();
    if (kind === TYPE_INDEX) return;
    const holders = extents.filter(({ start, end }) => offset >= start && offset < end);
    for (const { thing } of holders.length > 0 ? holders : [{ thing: root }])
      thing.refersTo.push(symbols[index]);
  });
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {{ root: Thing, table: Thing[] }} what stands for JavaScript, and the function in each slot in use
 */
export function readLinkedModule(bytes) {
  const section = new Reader(bytes.subarray(8)).sections();
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(bytes));

  const code = section(sectionIds.code);
  const bodies = code.list(() => ({ start: code.at, end: (code.part(), code.at), thing: newThing() }));
  const functions = [
    ...imports.filter(({ kind }) => kind === "function").map(newThing),
    ...bodies.map(({ thing }) => thing),
  ];

  const data = section(sectionIds.data);
  const segmentStarts = data.list(() => {
    data.segmentHead();
    const size = data.part().bytes.length;
    return data.at - size;
  });

  const linking = section("linking");
  linking.number(); // Its version.
  const { symbols, objects } = readSymbols(linking.sections()(SYMBOL_TABLE), functions, segmentStarts);

  const root = newThing();
  addReferences(section("reloc.CODE"), bodies, symbols, root);
  addReferences(section("reloc.DATA"), objects, symbols, root);
  const exported = section(sectionIds.export);
  exported.list(() => {
    const [, kind, index] = [exported.name(), exported.number(), exported.number()];
    if (kind === 0) root.refersTo.push(functions[index]);
  });

  const elements = section(sectionIds.element);
  const [table] = elements.list(() => {
    elements.segmentHead();
    return elements.list(() => functions[elements.number()]);
  });
  return { root, table };
}
