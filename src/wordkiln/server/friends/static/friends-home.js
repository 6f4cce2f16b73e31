// Only a browser that has opened the group's game is shown the way to the organiser's page.
import { games } from "./memory.js";

const link = document.getElementById("organise");
link.hidden = !games().some((game) => game.id === link.dataset.game);
