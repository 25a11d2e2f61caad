// It has no types of its own, and those published for it lack the options that are used here.
declare module "subset-font";
