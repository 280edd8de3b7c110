/** The page's side of the service worker: the first download, and taking up a new version. */

import { pause } from "../../static/js/widgets/dom.js";
import { NAME, VERSION } from "./build.js";

// In milliseconds.
const RETRY_EVERY = 3000;
const QUIET = 500;
const LOOK_EVERY = 3_600_000;

/** @typedef {{percent?: number, fault?: string, about?: string}} News What a download says of itself. */

/** `change` is sent whenever one of its facts does. */
class Versions extends EventTarget {
  /** @type {ServiceWorkerRegistration | undefined} */
  registration;
  /** Whether this page runs a version that another tab has left behind. */
  isOutdated = false;
  /** Why the app is not kept on this device, if it is not. */
  whyNotKept = "";

  get hasNewer() {
    return this.isOutdated || Boolean(this.registration?.active && this.registration.waiting);
  }

  /**
   * Returns once the app is on this device, or is known not to be keepable. A download that fails is tried again.
   * @param {(news: News) => void} tell
   */
  async install(tell) {
    // While a page holds this, its version's files are kept.
    navigator.locks.request(`${NAME} ${VERSION}`, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    const { serviceWorker } = navigator;
    if (serviceWorker?.controller?.scriptURL === new URL("service-worker.js", location.href).href)
      this.registration = await serviceWorker.getRegistration();
    else await this.download(tell);
    if (this.registration) this.watch(this.registration);
  }

  /** @param {(news: News) => void} tell */
  async download(tell) {
    /** @type {News} */
    let latest = {};
    const channel = new BroadcastChannel(NAME);
    channel.onmessage = ({ data }) => {
      latest = data;
      tell(data);
    };
    while (!this.registration && !this.whyNotKept) {
      try {
        const registration = await navigator.serviceWorker?.register("service-worker.js");
        if (!registration) this.whyNotKept = "This browser, or this private window, cannot keep the app.";
        else if (await becomesActive(registration.active ?? registration.waiting ?? registration.installing))
          this.registration = registration;
        else await pause(RETRY_EVERY);
        if (latest.fault === "QuotaExceededError") this.whyNotKept = "This device has no room to keep the app.";
      } catch (error) {
        if (error instanceof TypeError && !(await isThere("service-worker.js"))) {
          tell({ fault: error.name });
          await pause(RETRY_EVERY);
        } else this.whyNotKept = `This browser does not let the app be kept (${/** @type {Error} */ (error).name}).`;
      }
    }
    channel.close();
  }

  /** @param {ServiceWorkerRegistration} registration */
  watch(registration) {
    const changed = () => this.dispatchEvent(new Event("change"));
    const follow = () => registration.installing?.addEventListener("statechange", changed);
    registration.addEventListener("updatefound", follow);
    follow();
    const own = registration.active;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      this.isOutdated = navigator.serviceWorker.controller !== own;
      changed();
    });
    let looked = -Infinity;
    const look = () => {
      if (document.hidden || performance.now() - looked < LOOK_EVERY) return;
      looked = performance.now();
      registration.update().catch(() => {});
    };
    for (const event of ["visibilitychange", "click"]) document.addEventListener(event, look);
    addEventListener("online", () => registration.update().catch(() => {}));
    look();
    if (!this.hasNewer) own?.postMessage("tidy");
  }

  /** Reloads the page as the newer version, unless the person has begun something by the time that is ready. */
  async takeUp() {
    const newer = this.registration?.waiting;
    if (newer) {
      // Chromium can put a take-over off for minutes if it meets a request for a file.
      if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
      await pause(QUIET);
      newer.postMessage("take over");
      await becomesActive(newer);
    }
    if (isBetweenMatches()) location.reload();
  }
}

export function isBetweenMatches() {
  return !/^#\/(match|helper|deal)\//.test(location.hash) && !document.querySelector("dialog[open]");
}

/** @param {string} address */
function isThere(address) {
  return fetch(address, { cache: "no-store" }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

/**
 * False if its download fails.
 * @param {ServiceWorker | null} worker
 * @returns {Promise<boolean>}
 */
function becomesActive(worker) {
  return new Promise((resolve) => {
    const look = () => {
      if (!worker || worker.state === "redundant") resolve(false);
      else if (worker.state === "activated") resolve(true);
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}

export const versions = new Versions();
