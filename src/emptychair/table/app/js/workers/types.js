/**
 * As much of Pyodide as the workers use.
 *
 * @typedef {(stream: Stream, bytes: Uint8Array, offset: number, length: number, at: number) => number} Transfer
 * @typedef {{node: {stream_ops: {write: Transfer}}}} Stream
 *
 * @typedef {object} Files Emscripten's file system.
 * @property {(path: string, mode: string) => Stream} open
 * @property {Transfer} read
 * @property {Transfer} write
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string, bytes: Uint8Array, options?: {canOwn: boolean}) => void} writeFile
 * @property {(path: string, size: number) => void} truncate
 * @property {(path: string) => void} unlink
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => {mode: number, size: number}} stat
 * @property {(mode: number) => boolean} isDir
 *
 * @typedef {{toJs: (options: object) => unknown, destroy: () => void}} Value One of Python's.
 * @typedef {{open: () => Promise<void>, answer: (...request: unknown[]) => Promise<Value>}} Shell
 *
 * @typedef {{
 *   "importlib": {invalidate_caches: () => void},
 *   "emptychair.table.app.shell": {Shell: (home: string, folder: object, thinking: object) => Shell},
 *   "emptychair.table.app.thinker": {work: (jobs: Uint8Array) => Value},
 * }} Modules
 *
 * @typedef {{FS: Files, pyimport: <Name extends keyof Modules>(name: Name) => Modules[Name]}} Pyodide
 */

export {};
