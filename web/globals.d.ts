/** Filled in by scripts/site/build.js. */
declare const BUILD: {
  /** Each wasm module's file, and the classic script that holds it in base64. */
  modules: Record<"page" | "simd" | "plain", { wasm: string; script: string }>;
  /** The job worker, as text and as a file. */
  worker: { source: string; file: string };
};

/** Emscripten's factory for the module that src/platform builds. */
declare function createQueensPage(options: {
  canvas: HTMLCanvasElement;
  receive(name: string, message: object): void;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
}): Promise<{ deliver(name: string, message: object): void }>;

/** The wasm modules that classic scripts have delivered, in base64. */
declare var queensInlined: Record<string, string> | undefined;

interface Navigator {
  deviceMemory?: number;
}

interface Document {
  featurePolicy?: { allowsFeature(name: string): boolean };
}
