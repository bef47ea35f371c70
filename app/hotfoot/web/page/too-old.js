// Says so if the browser is older than the page allows for. Even the oldest must be able to run this.

// It came with Chromium 76.
if (!window.Promise || !Promise.allSettled) {
  document.getElementById("too-old").removeAttribute("hidden");
}
