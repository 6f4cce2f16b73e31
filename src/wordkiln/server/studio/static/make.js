// The page that makes a game from a list.
import { byId } from "./elements.js";
import { listForm, onDrop } from "./list-form.js";
import { forGood, forThisTab, rememberGame } from "./memory.js";
import { ask } from "./requests.js";

const { words, title, language } = byId("list-form").elements;
const LONGEST_TITLE = title.maxLength;

const fromFileName = (name) => name.replace(/\.\w+$/, "").replace(/[\s_]+/g, " ");

async function make(found, fileName) {
  const given = title.value.trim() || found.title || fromFileName(fileName);
  const draft = {
    title: given.slice(0, LONGEST_TITLE),
    language: language.value,
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    entries: found.entries,
  };
  const { id } = await ask("POST", "/make", draft);
  rememberGame(id, draft.title || title.placeholder);
  forGood.set("language", language.value);
  forThisTab.set(`notes:${id}`, found.notes ?? null);
  forThisTab.set("pasted", null);
  location.assign(`/games/${id}`);
  // Until the next page has come, a second press must not make a second game.
  await new Promise((resume) => addEventListener("pageshow", resume, { once: true }));
}

const form = listForm({ address: "/make/list", language: () => language.value, take: make });
onDrop(([file]) => form.choose(file));
byId("own-words").onclick = () => form.attempt(() => make({ entries: [] }, ""));

language.value = forGood.get("language") ?? language.value;
words.value ||= forThisTab.get("pasted") ?? "";
words.addEventListener("input", () => forThisTab.set("pasted", words.value));
