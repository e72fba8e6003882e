// What the browser keeps between visits. Storage that is denied, full or stuck acts as if it were empty.

/** @typedef {{key: string, bytes: Uint8Array<ArrayBuffer>}} KeptFile */

/**
 * One file an address. Neither call fails.
 * @typedef {object} Store
 * @property {(url: string) => Promise<KeptFile | undefined>} get
 * @property {(url: string, file: KeptFile) => Promise<unknown>} put
 */

/** Another tab can hold a database for as long as it likes. */
const storeTimeoutMs = 5000;

/** A database of one table. It stays open, so that a write can still be made as the page closes. */
export class Table {
  #name;
  #table;
  /** @type {Promise<IDBDatabase> | null} */
  #opened = null;

  /**
   * @param {string} name
   * @param {string} table
   */
  constructor(name, table) {
    this.#name = name;
    this.#table = table;
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(this.#table);
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => IDBRequest} use
   * @returns {Promise<any>} The request's result, or undefined if it failed.
   */
  run(mode, use) {
    const used = (this.#opened ??= this.#open()).then((database) => new Promise((resolve, reject) => {
      const transaction = database.transaction(this.#table, mode);
      const request = use(transaction.objectStore(this.#table));
      transaction.onabort = reject;
      // Chromium 150 completes a committed transaction before it has answered a large read.
      if (mode === 'readonly') {
        request.onsuccess = () => resolve(request.result);
      } else {
        transaction.oncomplete = () => resolve(request.result);
        transaction.commit();
      }
    }));
    const tried = used.catch(() => void (this.#opened = null));
    return Promise.race([tried, new Promise((giveUp) => setTimeout(giveUp, storeTimeoutMs))]);
  }
}

const files = new Table('earshot', 'files');

/** @type {Store} */
export const indexedStore = {
  get: (url) => files.run('readonly', (table) => table.get(url)),
  put: (url, file) => files.run('readwrite', (table) => table.put(file, url)),
};

/** The folder of this export, however its page was asked for. */
export const site = new URL('.', location.href).pathname;

/**
 * @param {string} name
 * @returns {string | null}
 */
export function storedText(name) {
  try {
    return localStorage.getItem(`earshot-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function storeText(name, text) {
  try {
    localStorage.setItem(`earshot-${name}`, text);
  } catch {
    // It lasts for this visit.
  }
}
