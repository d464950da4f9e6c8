/** Runs in the site's page, before JupyterLite starts. */

/**
 * What JupyterLab calls a document's context.
 * @typedef {{path: string, save: () => Promise<void>, revert: () => Promise<void>}} OpenFile
 */

/** @type {WeakMap<OpenFile, Promise<unknown>>} the last write to each, of those that take turns */
const lastWrites = new WeakMap();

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
  /** @type {Promise<void> | null} */
  let next = null;
  lastWrites.set(file, Promise.resolve());
  file.save = () => {
    next ??= inTurn(file, () => {
      next = null;
      return saveNow();
    });
    return next;
  };
}

/**
 * @template Result
 * @param {OpenFile} file
 * @param {() => Promise<Result>} write
 */
function inTurn(file, write) {
  const written = (lastWrites.get(file) ?? Promise.resolve()).then(write, write);
  lastWrites.set(file, written);
  return written;
}

/**
 * A file that is uploaded over an open one is shown at once, or the next save would undo that.
 * @param {any} app
 */
function showUploads(app) {
  const { contents } = app.serviceManager;
  const saveNow = contents.save.bind(contents);
  contents.save = (/** @type {string} */ path, /** @type {any} */ model) => {
    const open = openFilesIn(app).find((file) => file.path === path);
    const endsAnUpload = model.format === "base64" && (model.chunk ?? -1) === -1;
    if (!open || !endsAnUpload) return saveNow(path, model);
    return inTurn(open, async () => {
      const saved = await saveNow(path, model);
      await open.revert();
      return saved;
    });
  };
}

/**
 * @param {any} app
 * @returns {OpenFile[]}
 */
function openFilesIn(app) {
  return [...app.shell.widgets("main")].map(({ context }) => context).filter(Boolean);
}

function watchOpenFiles() {
  let hasBegun = false;
  setInterval(() => {
    const app = Reflect.get(window, "jupyterapp");
    if (!app) return;
    if (!hasBegun) showUploads(app);
    hasBegun = true;
    for (const file of openFilesIn(app)) {
      if (!lastWrites.has(file)) saveInTurns(file);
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
