// The page's elements. Text from a level reaches them only as `textContent`, so markup in it stays text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function part(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}.`);
  return found;
}

export const parts = {
  level: part('level', HTMLElement),
  briefing: part('briefing', HTMLElement),
  stage: part('stage', HTMLElement),
  view: part('view', HTMLCanvasElement),
  toast: part('toast', HTMLElement),
  loading: part('loading', HTMLElement),
  progress: part('progress', HTMLProgressElement),
  message: part('message', HTMLElement),
  retry: part('retry', HTMLButtonElement),
  note: part('note', HTMLButtonElement),
  save: part('save', HTMLButtonElement),
  fullScreen: part('full-screen', HTMLButtonElement),
  noteDialog: part('note-dialog', HTMLDialogElement),
  noteText: part('note-text', HTMLInputElement),
  noteCancel: part('note-cancel', HTMLButtonElement),
  endDialog: part('end-dialog', HTMLDialogElement),
  runs: part('runs', HTMLTableSectionElement),
  endSaved: part('end-saved', HTMLElement),
  endSave: part('end-save', HTMLButtonElement),
  endNote: part('end-note', HTMLButtonElement),
  again: part('again', HTMLButtonElement),
};

/** @param {string} text A passing message over the view. */
export function showNotice(text) {
  parts.toast.textContent = text;
  for (const earlier of parts.toast.getAnimations()) earlier.cancel();
  parts.toast.animate({opacity: [1, 1, 0], offset: [0, 0.92, 1]}, 5000);
}

/**
 * Takes the view's place.
 * @param {string} text
 * @param {() => void} [retry]
 */
export function showFailure(text, retry) {
  document.body.dataset.screen = 'failed';
  parts.loading.hidden = false;
  parts.progress.hidden = true;
  parts.message.textContent = text;
  parts.retry.hidden = !retry;
  parts.retry.onclick = retry ?? null;
  parts.retry.focus();
}
