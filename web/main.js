// Starts the page.
import { attachAddress, fragment } from "./address.js";
import { openBridge } from "./bridge.js";
import { attachClipboard } from "./clipboard.js";
import { listenToHost } from "./embed-frame.js";
import { attachFiles } from "./files.js";
import { compileModule } from "./modules.js";
import { hideNotes, showNote } from "./notes.js";
import { keepOffline } from "./offline.js";
import { attachPrint } from "./print.js";
import { sendSettings } from "./settings.js";
import { watchSight } from "./sight.js";
import { attachStage } from "./stage.js";
import { attachStorage } from "./storage.js";
import { hasWebGl2, wasmObstacle } from "./surroundings.js";
import { attachTimer } from "./timer.js";
import { attachWorkers } from "./workers.js";

async function start() {
  const root = /** @type {HTMLElement} */ (document.getElementById("stage"));
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
  const obstacle = wasmObstacle();
  if (obstacle) return showNote(obstacle);

  const host = listenToHost();
  const sight = watchSight(root);
  await sight.first;

  const compiling = compileModule("page").catch((error) => console.error(error));
  if (!hasWebGl2()) return showNote("webgl");
  const compiled = await compiling;
  if (!compiled) return showNote("download");

  const bridge = await openBridge(compiled, canvas);
  const storage = attachStorage(bridge);
  const stage = attachStage(bridge, root, canvas);
  /** What the address's query allows. Only C++ reads that. */
  let can = { remember: false, report: false };
  bridge.listen({
    ...attachAddress(bridge),
    ...attachClipboard(bridge),
    ...attachFiles(bridge),
    ...attachPrint(),
    ...attachTimer(bridge),
    ...attachWorkers(bridge),
    ...host.handlers,
    ...stage.handlers,
    ...storage.handlers,
    Granted: (granted) => (can = granted),
  });

  bridge.send("Query", { text: location.search.slice(1) });
  sendSettings(bridge, can.remember && storage.open());
  storage.restore();
  bridge.send("Open", { fragment: fragment() });

  hideNotes();
  sight.follow(stage.context);
  if (can.report) host.admit(bridge);
  else host.refuse();
  if (can.remember) keepOffline();
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showNote("crash");
});

start().catch((error) => {
  console.error(error);
  showNote("crash");
});
