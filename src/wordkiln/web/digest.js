// Sorts stored rounds into kinds that are alike but for their words, ids and times, so that the
// engine need read only one of each: see engine/records/digest.py.

const TIME_DIGITS = 16;

/** @param {unknown} text */
const isName = (text) => typeof text === "string" && !/\p{C}/u.test(text);

export class Digest {
  /** @type {Map<string, number>} */
  #kinds = new Map();
  /** @type {unknown[]} */
  #samples = [];
  /** @type {{ kind: number, at: number, id: string, day: string, visit: string, words: string[] }[]} */
  #rounds = [];

  /**
   * Whether it was taken. Whatever is unusual is left for the engine to read whole.
   * @param {string} id
   * @param {string} text
   */
  add(id, text) {
    try {
      const record = JSON.parse(text);
      const { v, mode, tries, outcome, points, abandoned, guesses, at, visit, day = "" } = record;
      /** @type {{ answer: string, won: boolean }[]} */
      const boards =
        record.boards ??
        record.answers.map((/** @type {string} */ answer) => ({
          answer,
          won: guesses.includes(answer),
        }));
      const isDay = day === "" || new Date(day).toJSON().slice(0, 10) === day;
      if (record.id !== id || ![id, visit].every(isName) || !isDay) return false;
      if (!Number.isSafeInteger(at) || at < 0) return false;
      const won = boards.map((board) => board.won);
      const name = [v, mode, tries, outcome, points, abandoned, !day, guesses.length, won].join();
      const kind = this.#kinds.get(name) ?? this.#samples.push(record) - 1;
      this.#kinds.set(name, kind);
      this.#rounds.push({ kind, at, id, day, visit, words: boards.map((board) => board.answer) });
      return true;
    } catch {
      return false;
    }
  }

  toString() {
    const rounds = this.#rounds.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
    /** @type {Map<string, number>} */
    const met = new Map();
    /** @type {Map<string, number[]>} */
    const visits = new Map();
    for (const { words, at, visit, kind } of rounds) {
      for (const word of words) if (word) met.set(word, at);
      if (!visits.get(visit)?.push(kind)) visits.set(visit, [kind]);
    }
    const lists = JSON.stringify({
      samples: this.#samples,
      kinds: rounds.map((round) => round.kind),
      days: rounds.flatMap(({ day }, at) => (day ? [[at, day]] : [])),
      visits: [...visits],
      met: Object.fromEntries(met),
    });
    const times = rounds.map(({ at }) => String(at).padStart(TIME_DIGITS, "0"));
    const names = rounds.map(({ id, visit }) => `\t${id}\n${visit}`);
    return [lists, times.join(""), names.join("")].join("\n");
  }
}
