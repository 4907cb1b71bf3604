import { listenForChecks } from './checks.ts';
import { domTools } from './dom.ts';
import { listenToFields } from './fields.ts';
import { openOutbox } from './outbox.ts';
import { listenToPointer } from './pointer.ts';
import { watchReveals } from './reveals.ts';

/** An isolated world shares the page's DOM and none of its JavaScript, so the page cannot reach the binding. */
export const WORLD = 'passk-recorder';
export const BINDING = 'passkRecord';

export const LISTENER = `if (globalThis.heard !== document) {
  const dom = (${domTools})();
  const outbox = (${openOutbox})(dom, (${watchReveals})(dom), (json) => ${BINDING}(json));
  for (const listen of [${listenForChecks}, ${listenToPointer}, ${listenToFields}]) listen(dom, outbox);
  globalThis.shotOf = (element) => dom.snapshot().of(element);
  globalThis.flush = () => outbox.flush();
  globalThis.heard = document;
}`;

/** For the page's own world: the browser does not say whether a script or the person closed a window. */
export const CLOSE_NOTICE = `{
  const close = window.close.bind(window);
  window.close = () => { dispatchEvent(new Event('passk-closing')); close(); };
}`;
