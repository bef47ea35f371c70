// The stream of events from the server, which is opened again whenever it is lost.

const RETRY_MS = 1000;
// The server sends a pulse every five seconds. A phone that has changed network hears no error.
const SILENCE_MS = 15000;

/** `handlers` has a function for each kind of event. `onLink` is told whether the link is up. */
export function follow(handlers, onLink) {
  let source, timer;

  function reopenIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  }

  function open() {
    source?.close();
    clearTimeout(timer);
    // A browser allows a site only a few connections, so a tab out of sight gives its own up.
    if (document.hidden && source) return;
    source = new EventSource("events");
    reopenIn(SILENCE_MS);
    for (const [kind, handle] of Object.entries({ ...handlers, pulse() {} })) {
      source.addEventListener(kind, (event) => {
        reopenIn(SILENCE_MS);
        onLink(true);
        handle(JSON.parse(event.data));
      });
    }
    source.onerror = () => {
      source.close();
      onLink(false);
      reopenIn(RETRY_MS);
    };
  }

  document.addEventListener("visibilitychange", open);
  open();
}
