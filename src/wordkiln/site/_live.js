// Part of `wordkiln play` alone: reloads the page after a good save, and shows a bad one's errors.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const build = new URL(script.src).search.slice(1);

  const STYLE = `
    #build-errors, #build-errors :not(style) { all: revert; box-sizing: border-box; }
    #build-errors { width: min(46rem, 100vw - 2rem); padding: 1.5rem; outline: 0;
      border: 0; border-top: 6px solid #b3401d; border-radius: 12px; direction: ltr;
      background: #242220; color: #f2eee7; font: 1rem/1.5 system-ui, sans-serif; }
    #build-errors::backdrop { background: #171614b3; }
    #build-errors h1 { margin: 0; font-size: 1.25rem; }
    #build-errors p { margin: 0.25rem 0 0; color: #c9c2b8; }
    #build-errors ul { margin: 1rem 0 0; padding: 0; list-style: none; }
    #build-errors li { margin-top: 0.5rem; padding: 0.75rem 1rem; border-radius: 8px;
      background: #171614; font: 0.875rem/1.5 ui-monospace, monospace;
      white-space: pre-wrap; overflow-wrap: anywhere; }
    #build-errors button { margin-top: 1rem; padding: 0.5rem 1rem; border: 1px solid #8a847b;
      border-radius: 8px; background: none; color: inherit; font: inherit; cursor: pointer; }
    #build-errors button:focus-visible { outline: 3px solid #f0a07a; outline-offset: 2px; }`;

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {(Node | string)[]} children
   */
  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  /** @param {string[]} errors */
  function showErrors(errors) {
    document.getElementById("build-errors")?.remove();
    if (!errors.length) return;

    const heading = "The game cannot be built";
    const dialog = element(
      "dialog",
      element("h1", heading),
      element("p", "Mend this and save. The page will follow."),
      element("ul", ...errors.map((error) => element("li", error))),
    );
    dialog.lang = "en";
    dialog.id = "build-errors";
    dialog.setAttribute("role", "alertdialog");
    dialog.setAttribute("aria-label", heading);
    if (build) {
      const close = element("button", "Show the last good version");
      close.addEventListener("click", () => dialog.close());
      dialog.append(close);
    } else {
      dialog.addEventListener("cancel", (event) => event.preventDefault());
    }
    // Keys pressed here are not guesses.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    dialog.append(element("style", STYLE));
    document.body.append(dialog);
    dialog.showModal();
  }

  /** @type {EventSource | undefined} */
  let news;

  // Hidden tabs hang up: a browser allows only six connections to one server.
  function listen() {
    news?.close();
    if (document.hidden) return;
    news = new EventSource("_live");
    news.addEventListener("message", (event) => {
      const latest = JSON.parse(event.data);
      if (latest.build === build) showErrors(latest.errors);
      else location.reload();
    });
  }

  document.addEventListener("visibilitychange", listen);
  listen();
})();
