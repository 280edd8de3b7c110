/** Starts Pyodide, with Empty Chair and its libraries on Python's path. */

/** @import {Files, Pyodide, Value} from "./types.js" */
/** @typedef {{pyodide: string, pack: string}} Addresses */

const FOLDER = "/app";
const LINE_END = 10;

/** @param {string} address */
async function inflated(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  const stream = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Files} files
 * @param {Uint8Array} pack As tools/app/packing.py writes it. The files share its memory.
 */
function unpack(files, pack) {
  let at = pack.indexOf(LINE_END) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const path = `${FOLDER}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/**
 * @param {Addresses} addresses
 * @returns {Promise<Pyodide>}
 */
export async function startPython({ pyodide, pack }) {
  const start = async () => {
    const [loader, core] = await Promise.all([import(`${pyodide}pyodide.js`), import(`${pyodide}pyodide.asm.js`)]);
    const env = { PYTHONPATH: FOLDER, PYTHONDONTWRITEBYTECODE: "1" };
    return loader.loadPyodide({ indexURL: pyodide, createPyodideModule: core.default, env });
  };
  const [python, contents] = await Promise.all([start(), inflated(pack)]);
  unpack(python.FS, contents);
  python.pyimport("importlib").invalidate_caches();
  return python;
}

/**
 * A copy of one of Python's values, which is then let go.
 * @param {Value} value
 */
export function taken(value) {
  const copy = value.toJs({ dict_converter: Object.fromEntries });
  value.destroy();
  return copy;
}
