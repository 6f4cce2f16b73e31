// Guesses a new group's time zone and language from the browser's.
import "./zone.js";
import "./friends-zones.js";

const field = document.querySelector("select[data-guess]");
if (field) {
  const offered = [...field.options].map((option) => option.value);
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  field.value = spoken.find((code) => offered.includes(code)) ?? field.value;
}
