/** Runs in the site's page, before JupyterLite starts. */

/** @typedef {{save: () => Promise<void>}} OpenFile what JupyterLab calls a document's context */

const LOOK_FOR_FILES_MS = 250;

/**
 * Makes the page ask the server whether its settings and lessons have changed. A browser would
 * otherwise trust its cached copies, for days with some servers, and miss a newer site.
 */
function distrustTheCache() {
  const fetchAsUsual = window.fetch;
  window.fetch = (address, options) => fetchAsUsual(address, { cache: "no-cache", ...options });
}

/**
 * The site saves every second. On a slow computer two saves would overlap, and JupyterLab would
 * take the first for someone else's, and ask whether to overwrite it.
 * @param {OpenFile} file
 */
function saveInTurns(file) {
  const saveNow = file.save.bind(file);
  let running = Promise.resolve();
  /** @type {Promise<void> | null} */
  let next = null;

  function startNext() {
    next = null;
    running = saveNow();
    return running;
  }

  file.save = () => {
    next ??= running.then(startNext, startNext);
    return next;
  };
}

function watchOpenFiles() {
  const known = new WeakSet();
  setInterval(() => {
    const tabs = Reflect.get(window, "jupyterapp")?.shell.widgets("main") ?? [];
    for (const { context } of tabs) {
      if (context && !known.has(context)) {
        known.add(context);
        saveInTurns(context);
      }
    }
  }, LOOK_FOR_FILES_MS);
}

/**
 * Ctrl+F5 cuts the page off from its service worker, which the kernel needs for files and input().
 * Once that one is gone, JupyterLite registers a new one, which takes the page over.
 */
async function dropLostServiceWorker() {
  const workers = navigator.serviceWorker;
  if (workers && !workers.controller) {
    const lost = await workers.getRegistration();
    await lost?.unregister();
  }
}

dropLostServiceWorker();
distrustTheCache();
watchOpenFiles();
