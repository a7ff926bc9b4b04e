// This is not a module, so it runs even where a browser refuses those, and can say why.
import("./main.js").catch(() => {
    /** @type {HTMLElement} */ (document.getElementById("cover-text")).textContent =
        location.protocol === "file:"
            ? "A browser runs the lab only from a web server. In this folder, run python3 -m http.server --bind " +
              "127.0.0.1, and then open http://127.0.0.1:8000."
            : "Part of the lab did not load. Reload the page. In a sandboxed frame, it needs allow-same-origin.";
});
