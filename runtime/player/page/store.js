// What the browser keeps between visits. Storage that is denied, full or stuck acts as if it were empty.

/** @typedef {{key: string, bytes: Uint8Array<ArrayBuffer>}} KeptFile */

/**
 * One file an address. Neither call fails.
 * @typedef {object} Store
 * @property {(url: string) => Promise<KeptFile | undefined>} get
 * @property {(url: string, file: KeptFile) => Promise<unknown>} put
 */

/** Another tab can hold the database for as long as it likes. */
const storeTimeoutMs = 5000;

/**
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<any>}
 */
function withFiles(mode, use) {
  const opened = new Promise((resolve, reject) => {
    const request = indexedDB.open('earshot', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('files');
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
  const used = opened.then((/** @type {IDBDatabase} */ database) => new Promise((resolve, reject) => {
    const transaction = database.transaction('files', mode);
    const request = use(transaction.objectStore('files'));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  }).finally(() => database.close()));
  return Promise.race([used.catch(() => undefined), new Promise((giveUp) => setTimeout(giveUp, storeTimeoutMs))]);
}

/** @type {Store} */
export const indexedStore = {
  get: (url) => withFiles('readonly', (files) => files.get(url)),
  put: (url, file) => withFiles('readwrite', (files) => files.put(file, url)),
};

export function storedSettings() {
  try {
    return localStorage.getItem('earshot-settings') ?? '';
  } catch {
    return '';
  }
}

/** @param {string} settings */
export function storeSettings(settings) {
  try {
    localStorage.setItem('earshot-settings', settings);
  } catch {
    // They last for this visit.
  }
}
