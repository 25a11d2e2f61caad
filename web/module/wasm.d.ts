// scripts/package.sh bundles the wasm into the module, so that it needs neither a file nor the network.
declare module "queens-module.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
