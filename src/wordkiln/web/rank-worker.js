// Ranks guesses for the coach, as engine/coach/ranking.py specifies: the one rule that is also
// written in JavaScript. A pattern is a row of marks as one number, the sum of mark * 3 ** place,
// with absent 0, present 1 and correct 2.

const SHORTLIST = 60;

/**
 * The places at which a word holds a tile, as bits.
 * @param {string} word
 * @param {number} tile
 */
function placesOf(word, tile) {
  let places = 0;
  for (let place = 0; place < word.length; place++) {
    if (word.charCodeAt(place) === tile) places |= 1 << place;
  }
  return places;
}

/**
 * What one tile adds to a pattern, which depends only on where guess and answer hold it.
 * @param {number} guessed
 * @param {number} held
 */
function earned(guessed, held) {
  let spare = held & ~guessed;
  let sum = 0;
  for (let bit = 1, weight = 1; bit <= guessed; bit <<= 1, weight *= 3) {
    if (guessed & held & bit) {
      sum += 2 * weight;
    } else if (guessed & bit && spare) {
      sum += weight;
      spare &= spare - 1;
    }
  }
  return sum;
}

/**
 * Makes a function from a guess to its pattern against each word, which the next call overwrites.
 * @param {string[]} words
 */
function scorerFor(words) {
  /** @type {Map<number, { held: Uint32Array, earnings: Map<number, Uint32Array> }>} */
  const tiles = new Map();
  const patterns = new Uint32Array(words.length);

  /** @param {number} tile @param {number} guessed */
  function earningsOf(tile, guessed) {
    let known = tiles.get(tile);
    if (!known) {
      known = { held: new Uint32Array(words.map((w) => placesOf(w, tile))), earnings: new Map() };
      tiles.set(tile, known);
    }
    let earnings = known.earnings.get(guessed);
    if (!earnings) {
      earnings = new Uint32Array(words.length);
      for (let at = 0; at < words.length; at++) {
        if (known.held[at]) earnings[at] = earned(guessed, known.held[at]);
      }
      known.earnings.set(guessed, earnings);
    }
    return earnings;
  }

  return (/** @type {string} */ guess) => {
    patterns.fill(0);
    for (let place = 0; place < guess.length; place++) {
      const tile = guess.charCodeAt(place);
      const guessed = placesOf(guess, tile);
      if (guessed & ((1 << place) - 1)) continue;
      const earnings = earningsOf(tile, guessed);
      for (let at = 0; at < patterns.length; at++) patterns[at] += earnings[at];
    }
    return patterns;
  };
}

/**
 * Makes a function from a guess to the sizes of its parts, the win aside.
 * @param {string[]} words
 */
function splitterFor(words) {
  const score = scorerFor(words);
  const win = 3 ** words[0].length - 1;
  // A hash table, since 20 tiles have too many patterns for a plain array and a Map is slow.
  const shift = Math.clz32(words.length) - 2;
  const slots = 2 ** (32 - shift);
  const [keys, counts] = [new Uint32Array(slots), new Uint32Array(slots)];
  const used = new Uint32Array(words.length);

  return (/** @type {string} */ guess) => {
    const patterns = score(guess);
    let parts = 0;
    for (let at = 0; at < patterns.length; at++) {
      const pattern = patterns[at];
      if (pattern === win) continue;
      let slot = Math.imul(pattern, 0x9e3779b1) >>> shift;
      while (counts[slot] && keys[slot] !== pattern) slot = (slot + 1) & (slots - 1);
      keys[slot] = pattern;
      if (!counts[slot]++) used[parts++] = slot;
    }
    for (let part = 0; part < parts; part++) {
      const slot = used[part];
      used[part] = counts[slot];
      counts[slot] = 0;
    }
    return used.subarray(0, parts);
  };
}

/**
 * @param {string[]} guesses
 * @param {ReturnType<typeof splitterFor>} split
 * @param {number} most
 */
function cheapest(guesses, split, most) {
  const costs = guesses.map((guess) => {
    const sizes = split(guess);
    let cost = 0;
    for (let part = 0; part < sizes.length; part++) cost += sizes[part] * sizes[part];
    return cost;
  });
  const dearest = new Uint32Array(costs).sort()[Math.min(most, costs.length) - 1];
  return [...costs.keys()]
    .filter((at) => costs[at] <= dearest)
    .sort((a, b) => costs[a] - costs[b] || (guesses[a] < guesses[b] ? -1 : 1))
    .slice(0, most)
    .map((at) => guesses[at]);
}

/** @param {string[]} job */
function rank([guesses, sample, field]) {
  let hopefuls = guesses.split(" ");
  if (sample) hopefuls = cheapest(hopefuls, splitterFor(sample.split(" ")), SHORTLIST);
  const split = splitterFor(field.split(" "));
  const [best] = cheapest(hopefuls, split, 1);
  return [best, [...split(best).sort()]];
}

// Three lines a job come in, and the JSON of their rankings goes out.
self.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
  const lines = data.split("\n");
  const rankings = [];
  while (lines.length) rankings.push(rank(lines.splice(0, 3)));
  self.postMessage(JSON.stringify(rankings));
};

export { scorerFor };
