// The stream of events from the server, which is opened again whenever it is lost.

const RETRY_MS = 1000;
// A server that is asleep or out of reach causes no error, so it sends a pulse every five seconds.
const SILENCE_MS = 15000;

/**
 * Listens to the server for as long as the page is open. `handlers` has a function for each kind of
 * event, and `onConnection` is told whether the server can be heard.
 */
export function followEvents(handlers, onConnection) {
  let source, timer;

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function retry() {
    source.close();
    onConnection(false);
    after(RETRY_MS, open);
  }

  function open() {
    if (source) source.close();
    clearTimeout(timer);
    // A browser allows a site only a few connections, so a tab out of sight gives its own up.
    if (document.hidden && source) return;
    source = new EventSource("events");
    source.onerror = retry;
    after(SILENCE_MS, retry);
    for (const [kind, handle] of Object.entries({ ...handlers, pulse() {} })) {
      source.addEventListener(kind, (event) => {
        after(SILENCE_MS, retry);
        onConnection(true);
        handle(JSON.parse(event.data));
      });
    }
  }

  document.addEventListener("visibilitychange", open);
  open();
}
