// Takes a pasted list or a file, and has the server read it, asking whatever is unclear.
import { byId, element } from "./elements.js";
import { questionBox } from "./questions.js";
import { ask, checkSize } from "./requests.js";

/** `take` is given what was read and the file's name, and may refuse it. */
export function listForm({ address, language, take }) {
  const form = byId("list-form");
  const { words } = form.elements;
  const [picker, chosen, actions] = ["list-file", "chosen-list", "list-actions"].map(byId);
  const submit = actions.querySelector("button");
  const label = submit.textContent;
  let file = null;
  let isReading = false;

  function show(...children) {
    byId("list-reply").replaceChildren(...children);
    actions.hidden = children[0] instanceof HTMLFieldSetElement;
  }

  function choose(picked) {
    file = picked;
    picker.value = "";
    chosen.hidden = !file;
    chosen.firstElementChild.textContent = file?.name ?? "";
    words.parentElement.hidden = Boolean(file);
    show();
    (file ? submit : words).focus();
  }

  async function attempt(work) {
    if (isReading) return;
    isReading = true;
    submit.textContent = "Reading…";
    try {
      await work();
    } catch (refusal) {
      show(element("p", { className: "notice grave" }, refusal.message));
      submit.focus();
    }
    isReading = false;
    submit.textContent = label;
  }

  const read = (replies) =>
    attempt(async () => {
      // The mark says that it is Unicode.
      const body = file ?? new Blob(["\ufeff", words.value]);
      checkSize(body, picker.dataset.largest);
      const name = file?.name ?? "";
      const query = new URLSearchParams({
        name,
        language: language(),
        replies: JSON.stringify(replies),
      });
      const found = await ask("POST", `${address}?${query}`, body);
      if (found.question) {
        const box = questionBox(found.question, (reply) => read([...replies, reply]));
        show(box);
        box.focus();
      } else {
        await take(found, name);
      }
    });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    read([]);
  });
  // A question is about the list as it was.
  form.addEventListener(
    "input",
    ({ target }) => ["words", "language"].includes(target.name) && show(),
  );
  byId("choose-list").onclick = () => picker.click();
  picker.onchange = () => picker.files[0] && choose(picker.files[0]);
  chosen.querySelector("button").onclick = () => choose(null);

  return {
    attempt,
    choose,
    fill(text) {
      words.value = text;
      choose(null);
    },
    read: () => read([]),
  };
}

/** Anywhere on the page, since a file that misses would take the page's place. */
export function onDrop(take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dragging");
    if (event.dataTransfer.files.length) take([...event.dataTransfer.files], event.target);
  });
}
