// A group that was started from the home page is found again there, under its game.
import "./friends-zones.js";
import { forgetGame, rememberGame } from "./memory.js";

const { game, title } = document.getElementById("organised").dataset;
rememberGame(game, title);

// On the window and after forms.js, which asks first.
addEventListener("submit", ({ target, defaultPrevented }) => {
  if (!defaultPrevented && target.elements.with_game?.checked) forgetGame(game);
});
