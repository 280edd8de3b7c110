/** The replies that the first screen is made of, kept so that it need not wait for Python to start. */

/** @import {Answered} from "./workers/table.js" */

import { NAME, VERSION } from "./build.js";
import { markOf, resultOf, transaction } from "./storage.js";

/** These change only with the app's version. */
const LASTING = /^\/api\/(games|games\/\w+\/cover|phone)$/;
/** This changes with whatever is stored. */
const LISTING = "/api/matches";

/**
 * @param {string} address
 * @param {Answered} reply
 */
export function remember(address, reply) {
  if (reply.status === 200 && (address === LISTING || LASTING.test(address)))
    transaction(NAME, ["replies"], "write", (replies) => replies.put({ VERSION, reply }, address)).catch(() => {});
}

/**
 * The reply that Python would give, if that is known.
 * @param {string} address
 * @returns {Promise<Answered | undefined>}
 */
export async function recall(address) {
  if (address !== LISTING && !LASTING.test(address)) return;
  return transaction(NAME, ["head", "replies"], "read", async (heads, replies) => {
    const [head, kept] = await Promise.all([resultOf(heads.get(0)), resultOf(replies.get(address))]);
    const holds = kept?.VERSION === VERSION && (address !== LISTING || kept.reply.mark === markOf(head));
    return holds ? kept.reply : undefined;
  }).catch(() => undefined);
}
