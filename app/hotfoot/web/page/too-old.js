// Says so if the browser is too old for the page. Even the oldest must be able to run this.

// Promise.allSettled came with Chromium 76, so it stands for that version.
if (!window.Promise || !Promise.allSettled) {
  document.getElementById("too-old").removeAttribute("hidden");
}
