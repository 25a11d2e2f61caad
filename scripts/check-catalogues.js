// Checks in PO files what msgfmt lets pass, and names each entry at fault: check-catalogues.js FILE...
import { formBySlot, isTranslated, readPo } from "./site/catalogues.js";

/** @param {string} template */
const placeholders = (template) => new Set(template.match(/\{[^}]*\}/g));

/**
 * @param {import("./site/catalogues.js").Entry} entry
 * @param {string} slots the form of each count
 */
function* faultsOf({ english, forms }, slots) {
  const wanted = placeholders(english.join(""));
  for (const [index, form] of forms.entries()) {
    const found = placeholders(form);
    // A form for one or two counts, such as a dual, may spell its number out.
    const spelt = english.length > 1 && slots.split(String(index)).length - 1 <= 2;
    for (const name of wanted) {
      if (!found.has(name) && !(spelt && name === "{count}")) yield `"${form}" lacks ${name}`;
    }
    for (const name of found) {
      if (!wanted.has(name)) yield `"${form}" has ${name}, which the English lacks`;
    }
    if (/(?!\n)\p{Cc}/u.test(form)) yield `"${form}" holds a control character`;
  }
}

for (const path of process.argv.slice(2)) {
  const { pluralForms, entries } = readPo(path);
  const slots = formBySlot(pluralForms);
  const translated = entries.filter(isTranslated);
  for (const entry of translated) {
    for (const fault of faultsOf(entry, slots)) {
      console.error(`${path}: "${entry.english[0]}": ${fault}`);
      process.exitCode = 1;
    }
  }
  console.log(`${path}: ${translated.length} of ${entries.length} translated`);
}
