// Part of `wordkiln play` alone: reloads the page after a good save, and shows a bad one's errors.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const build = new URL(script.src).search.slice(1);
  // The notice that the maker has closed, which must not come back with every save.
  const KEPT = "wordkiln-kept-notice";

  const STYLE = `
    #build-errors, #build-errors :not(style) { all: revert; box-sizing: border-box; }
    #build-errors { width: min(46rem, 100vw - 2rem); padding: 1.5rem; outline: 0;
      border: 0; border-top: 6px solid #b3401d; border-radius: 12px; direction: ltr;
      background: #242220; color: #f2eee7; font: 1rem/1.5 system-ui, sans-serif; }
    #build-errors::backdrop { background: #171614b3; }
    #build-errors h1 { margin: 0; font-size: 1.25rem; }
    #build-errors p { margin: 0.5rem 0 0; color: #c9c2b8; }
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

  /**
   * @param {string} heading
   * @param {HTMLElement[]} content
   * @param {string} leave The label of the button that closes it; without one, it stays.
   */
  function showDialog(heading, content, leave) {
    const dialog = element("dialog", element("h1", heading), ...content);
    dialog.lang = "en";
    dialog.id = "build-errors";
    dialog.setAttribute("role", "alertdialog");
    dialog.setAttribute("aria-label", heading);
    if (leave) {
      const close = element("button", leave);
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
    return dialog;
  }

  /** @param {string[]} items */
  const list = (items) => element("ul", ...items.map((item) => element("li", item)));

  /** @param {{ errors: string[], notice?: { reasons: string[], command: string } }} latest */
  function show({ errors, notice }) {
    document.getElementById("build-errors")?.remove();
    if (errors.length) {
      const content = [element("p", "Mend this and save. The page will follow."), list(errors)];
      showDialog("The game cannot be built", content, build && "Show the last good version");
    } else if (notice && sessionStorage.getItem(KEPT) !== notice.reasons.join()) {
      const content = [
        ...notice.reasons.map((reason) => element("p", reason)),
        list([notice.command]),
        element("p", "Run that in another terminal, and publish again. The page will follow."),
      ];
      const dialog = showDialog("Today’s word does not follow the list", content, "Keep it");
      dialog.addEventListener("close", () => {
        sessionStorage.setItem(KEPT, notice.reasons.join());
      });
    }
  }

  /** @type {EventSource | undefined} */
  let news;

  // Hidden tabs hang up: a browser allows only six connections to one server.
  function listen() {
    news?.close();
    if (document.hidden) return;
    news = new EventSource(new URL("_live", script.src));
    news.addEventListener("message", (event) => {
      const latest = JSON.parse(event.data);
      if (latest.build === build) show(latest);
      else location.reload();
    });
  }

  document.addEventListener("visibilitychange", listen);
  listen();
})();
