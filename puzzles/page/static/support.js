// Says why the page cannot start, where it cannot. This is no module, since those do not load from a file.

(function () {
  /** @param {string} text */
  function refuse(text) {
    const message = document.createElement("p");
    message.className = "message error";
    message.setAttribute("role", "alert");
    message.textContent = text;
    // Without this element, app.js does not start.
    const loading = document.getElementById("loading");
    if (loading) loading.replaceWith(message);
  }

  if (location.protocol === "file:") {
    refuse("Browsers do not run this page from a file. Put its folder on a web host, or serve it with: go run ./web");
  } else if (typeof WebAssembly !== "object") {
    refuse("This page needs WebAssembly. Turn it on in the browser's security settings, or use another browser.");
  } else if (typeof CompressionStream !== "function") {
    refuse("This browser is too old for the page. Update it, or use another.");
  }
  const app = document.querySelector("script[type=module]");
  if (app) app.addEventListener("error", () => refuse("Part of the page did not load. Check the connection, and reload."));
})();
