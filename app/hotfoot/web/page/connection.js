// The stream of events from the server, which is opened again whenever it is lost.

const RETRY_MS = 1000;
// The server sends a pulse every five seconds. One that is asleep or out of reach causes no error.
const SILENCE_MS = 15000;

/** `handlers` has a function for each kind of event. `onLink` is told whether the link is up. */
export function follow(handlers, onLink) {
  let source, timer;

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function retry() {
    source.close();
    onLink(false);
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
        onLink(true);
        handle(JSON.parse(event.data));
      });
    }
  }

  document.addEventListener("visibilitychange", open);
  open();
}
