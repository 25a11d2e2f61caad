/** Filled in by scripts/site/build.js. */
declare const OFFLINE: {
  version: string;
  /** The page's script, which only this build's index.html names. */
  script: string;
  /** The files to keep that are named by their contents. */
  hashed: string[];
  /** Named by their contents too, but kept only once they are used. */
  catalogues: string[];
  /** The files to keep whose names stay the same from build to build, each with its digest. */
  named: Record<string, string>;
};
