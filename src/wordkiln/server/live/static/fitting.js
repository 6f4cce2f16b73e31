// Makes the projector's scene fill its screen, for three players or for thousands.

const GAP = 0.6; // between boards, in tiles
const NAME = 1.5; // its height, likewise
const SMALLEST_NAME = 0.034; // its height, of the window's, since long words have small tiles
const CLASS = 30; // players, beyond which that too must shrink
const WIDEST = 1.6; // in boards: the room that a name may have
const LARGEST_TILE = 0.075; // of the window's height

/** The largest side of a cell by which `count` things of `wide` by `high` cells fit in a box.
 * Each may have a label above it, of NAME cells but at least `label` pixels. */
function largestCell(count, wide, high, { width, height }, label = 0) {
  let best = { side: 0, columns: 1 };
  for (let columns = 1; columns <= count; columns++) {
    const row = height / Math.ceil(count / columns);
    const byHeight = label ? Math.min(row / (high + NAME), (row - label) / high) : row / high;
    const side = Math.min(width / (columns * wide), byHeight);
    if (side > best.side) best = { side, columns };
  }
  return best;
}

function fitBoards(list) {
  const [tiles, tries] = [list.dataset.tiles, list.dataset.tries].map(Number);
  list.style.cssText = "";
  const box = list.getBoundingClientRect();
  const wide = Math.max(tiles, 4) + GAP;
  const count = list.children.length || 1;
  const label = innerHeight * SMALLEST_NAME * Math.min(1, Math.sqrt(CLASS / count));
  const { side, columns } = largestCell(count, wide, tries + GAP, box, label);
  const inEach = Math.ceil(count / Math.ceil(count / columns)); // so that no row is nearly empty
  const cell = Math.floor(Math.min(side, innerHeight * LARGEST_TILE) * 4) / 4;
  const width = Math.floor(Math.min(box.width / inEach, cell * wide * WIDEST));
  const name = Math.min(Math.max(cell * NAME, label) * 0.7, innerHeight * 0.042);
  list.style.cssText = `--name:${name}px;--cell:${cell}px;--width:${width}px;--columns:${inEach};--room:${box.width}px`;
}

/** A dot for each player: see `_dot` in projector.py. */
function drawCrowd(canvas) {
  const dots = [...canvas.dataset.dots];
  const box = canvas.getBoundingClientRect();
  canvas.width = box.width * devicePixelRatio;
  canvas.height = box.height * devicePixelRatio;
  const { side, columns } = largestCell(dots.length, 1, 1, canvas);
  const [pen, colours] = [canvas.getContext("2d"), getComputedStyle(canvas)];
  const left = (canvas.width - columns * side) / 2;
  const top = (canvas.height - Math.ceil(dots.length / columns) * side) / 2;
  for (const state of new Set(dots)) {
    const colour = { w: "correct", x: "absent", 0: "key" }[state] ?? "present";
    pen.fillStyle = colours.getPropertyValue(`--${colour}`);
    pen.globalAlpha = colour === "present" ? 0.25 + 0.15 * state : 1;
    pen.beginPath();
    dots.forEach((own, at) => {
      if (own !== state) return;
      const [x, y] = [left + (at % columns) * side, top + Math.floor(at / columns) * side];
      pen.roundRect(x, y, side * 0.84, side * 0.84, side * 0.14);
    });
    pen.fill();
  }
}

/** Offsets, since a box would count whatever is in the middle of an animation. */
function overflows(box) {
  const [first, last] = [box.firstElementChild, box.lastElementChild];
  if (!last) return false;
  const isCut = first.matches(".name") && first.scrollWidth > first.clientWidth;
  return isCut || last.offsetTop + last.offsetHeight - first.offsetTop > box.clientHeight;
}

function shrink(box) {
  let scale = 1;
  do box.style.setProperty("--scale", scale);
  while (overflows(box) && (scale *= 0.9) > 0.25);
}

export function fit() {
  // The page's policy lets a script set styles, but not its HTML.
  for (const each of document.querySelectorAll("[data-style]")) each.style.cssText = each.dataset.style;
  document.querySelectorAll("[data-shrinks]").forEach(shrink);
  document.querySelectorAll("#boards").forEach(fitBoards);
  document.querySelectorAll("#crowd").forEach(drawCrowd);
}
