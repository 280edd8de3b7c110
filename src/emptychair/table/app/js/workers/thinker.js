/** The worker that thinks. It is sent Python's addresses, and then pickled jobs, to each of which it answers. */

/** @import {Modules} from "./types.js" */

import { startPython, taken } from "./python.js";

/** @type {Promise<Modules["emptychair.table.app.thinker"]> | undefined} */
let thinker;

addEventListener("message", async ({ data }) => {
  try {
    if (thinker) postMessage(taken((await thinker).work(data)));
    else {
      thinker = startPython(data).then((python) => python.pyimport("emptychair.table.app.thinker"));
      await thinker;
    }
  } catch (error) {
    reportError(error);
  }
});
