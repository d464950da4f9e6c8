/**
 * Deno runs this, to start Pyodide: `sandbox.js prepare|grade CORE IMAGE`. See runtime.py.
 *
 * `grade` reads all that it needs, gives up its one permission, and only then runs the work that
 * came on stdin. Python can reach JavaScript, so Deno's permissions are the only wall.
 */
export {};

const { Deno, process } = /** @type {any} */ (globalThis);
const { readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { pathToFileURL } = process.getBuiltinModule("node:url");

const PACKAGES = "/packages";
const ANY_DATE = 1e12; // bytecode is used only if its source has the date that it had then

const [task, core, image] = Deno.args;
const { loadPyodide } = await import(pathToFileURL(`${core}/pyodide.mjs`).href);
const options = { indexURL: `${core}/`, env: { PYTHONHASHSEED: "0" } };

/**
 * Files are kept as one blob with an index, which is far quicker to unpack than a zip.
 * @param {any} pyodide
 * @param {string} name
 */
function unpack(pyodide, name) {
  const blob = readFileSync(`${image}/${name}.bin`);
  let start = 0;
  for (const [path, size] of JSON.parse(readFileSync(`${image}/${name}.json`, "utf8"))) {
    const whole = `${PACKAGES}/${path}`;
    pyodide.FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    const content = new Uint8Array(blob.buffer, blob.byteOffset + start, size);
    pyodide.FS.writeFile(whole, content, { canOwn: true });
    pyodide.FS.utime(whole, ANY_DATE, ANY_DATE);
    start += size;
  }
  pyodide.runPython(`import sys; sys.path.append("${PACKAGES}")`);
}

/** Compile what grading imports, and save Python's memory with the standard modules loaded. */
async function prepare() {
  const first = await loadPyodide(options);
  unpack(first, "sources");
  first.runPython("sys.dont_write_bytecode = False");
  const warmed = first.pyimport("msw.classroom.grading.inside").warm_up(PACKAGES);
  const [index, blob, standardModules] = warmed.toJs();
  writeFileSync(`${image}/bytecode.json`, index);
  writeFileSync(`${image}/bytecode.bin`, blob);

  const second = await loadPyodide({ ...options, _makeSnapshot: true });
  second.runPython(`for name in "${standardModules}".split(): __import__(name)`);
  writeFileSync(`${image}/snapshot.bin`, second.makeMemorySnapshot());
}

async function grade() {
  const work = await new Response(Deno.stdin.readable).text();
  const snapshot = new Uint8Array(readFileSync(`${image}/snapshot.bin`));
  const pyodide = await loadPyodide({ ...options, _loadSnapshot: snapshot });
  unpack(pyodide, "sources");
  unpack(pyodide, "bytecode");
  await Deno.permissions.revoke({ name: "read" });
  pyodide.pyimport("msw.classroom.grading.inside").main(work, tell);
}

/** @param {string} line */
function tell(line) {
  const bytes = new TextEncoder().encode(`${line}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += Deno.stdout.writeSync(bytes.subarray(sent));
}

await (task === "prepare" ? prepare() : grade());
Deno.exit();
