// Classes, publishing, downloads, and the secret link.
import { byId, count, element } from "./elements.js";
import { forgetGame } from "./memory.js";
import { reloadPreview } from "./preview.js";
import { ask, request } from "./requests.js";
import { checkAgain, game, home, id, leaveWithoutSaving, onReport, save } from "./saving.js";

const [replaceToday, scormSet] = ["replace-today", "scorm-set"].map(byId);
const KEEP_ADDRESS_FOR = 60_000;
const fault = element("p", { className: "notice grave", role: "alert" });

/** Does `work` once at a time, and tells of a refusal beside the control. */
async function attempt(control, work) {
  if (control.ariaDisabled === "true") return;
  control.ariaDisabled = "true";
  fault.remove();
  try {
    await work();
  } catch (refusal) {
    fault.textContent = refusal.message;
    control.closest("section").append(fault);
    fault.scrollIntoView({ block: "nearest" });
    if (refusal.reason === "edited_elsewhere") checkAgain();
  }
  control.ariaDisabled = null;
}

function onPress(control, work, question) {
  control.onclick = () => (!question || confirm(question)) && attempt(control, work);
}

/** Nothing is shared but what is on the page. */
async function beReady() {
  if (!(await save())) throw new Error("Your changes are not saved yet. See the top of the page.");
  if (!game.report.words) throw new Error("The game cannot be made yet. See the top of the page.");
}

async function release(method, path, set = "") {
  await beReady();
  const order = { revision: game.revision, replace_today: replaceToday.checked, set };
  const response = await request(method, `${home}/${path}`, order);
  const content = await response.blob();
  await checkAgain();
  if (order.replace_today) reloadPreview();
  return [content, response.headers.get("Content-Disposition")];
}

async function download(form) {
  const [content, disposition] = await release(
    "POST",
    `download/${form}`,
    form === "scorm" ? scormSet.value : "",
  );
  const href = URL.createObjectURL(content);
  element("a", { href, download: decodeURIComponent(disposition.split("''")[1]) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_FOR);
}

async function publish() {
  await release("PUT", "public");
  byId("public-link").focus();
}

async function leave(path) {
  await request("DELETE", home + path);
  forgetGame(id);
  leaveWithoutSaving("/");
}

onPress(byId("publish"), publish);
onPress(byId("publish-changes"), publish);
onPress(byId("unpublish"), async () => {
  await request("DELETE", `${home}/public`);
  await checkAgain();
  byId("publish").focus();
});
for (const control of document.querySelectorAll("[data-download]")) {
  onPress(control, () => download(control.dataset.download));
}
onPress(
  byId("replace-link"),
  async () => {
    byId("secret-link").value = (await ask("POST", `${home}/key`)).link;
    byId("secret-link").select();
  },
  "Replace the secret link? The old one stops working, on every other device too.",
);
onPress(
  byId("forget"),
  async () => (await save()) && leave("/key"),
  "Forget this game on this browser? Only its secret link will open it again.",
);
onPress(
  byId("delete"),
  () => leave(""),
  "Delete this game, with its classes, pupils, results, pictures and sounds? This cannot be undone.",
);

byId("class-forms").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(event.target.querySelector("button"), async () => {
    await beReady();
    event.target.submit();
    await new Promise((resume) => addEventListener("pageshow", resume, { once: true }));
  });
});

onReport((report) => {
  const isPublic = report.public_revision !== null;
  const isBehind =
    isPublic && (report.public_revision !== report.revision || report.is_today_outdated);
  for (const part of document.querySelectorAll("[data-when]")) {
    part.hidden = (part.dataset.when === "public") !== isPublic;
  }
  byId("public-state").textContent = isPublic ? "Published" : "Not published";
  byId("public-state").classList.toggle("on", isPublic);
  byId("publish-changes").hidden = !isBehind;
  byId("behind").hidden = !isPublic || report.public_revision === report.revision;
  byId("outdated").hidden = !report.is_today_outdated;
  replaceToday.checked &&= report.is_today_outdated;

  const faulty = report.findings.filter(({ row, level }) => row !== null && level === "error");
  const { size } = new Set(faulty.map(({ row }) => row));
  byId("left-out").hidden = !size;
  byId("left-out").firstElementChild.textContent =
    `${count(size, "row")} cannot be played, and ${size === 1 ? "is" : "are"} left out.`;

  const chosen = scormSet.value;
  const sets = report.sets.map((name) => new Option(name, name, false, name === chosen));
  const isDrawn = report.words > scormSet.dataset.longest;
  const whole = isDrawn ? `${scormSet.dataset.drawn} words, drawn by lot` : "The whole list";
  scormSet.replaceChildren(new Option(whole, ""), ...sets);
  scormSet.hidden = !sets.length && !isDrawn;
});

onReport(({ sets }) => {
  const choice = byId("live-set");
  const options = sets.map((name) => new Option(name, name, false, name === choice.value));
  choice.replaceChildren(new Option("The whole list", ""), ...options);
  choice.parentElement.hidden = !sets.length;
});
