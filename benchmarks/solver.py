"""Times the whole `wordkiln solve` process against a plain Python fill of the feedback matrix.

    uv run python benchmarks/solver.py ANSWERS GUESSES [--large]

The lists are the 2,315 answers and 12,972 guesses on which strategies are published. Times are
processor seconds, user and system, so a busy machine disturbs them little. Linux and macOS only.
"""

import argparse
import json
import os
import platform
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

MOST_MEGABYTES = 400
# Options, the published total, and the fraction of the baseline that is allowed.
TARGETS = [
    (["--opener", "salet", "--exact"], 7920, 25),
    (["--opener", "salet", "--exact", "--hard"], 8122, 16),
    ([], 7920, 15),
]


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    opener: str
    total: int
    proven: bool

    def __str__(self) -> str:
        result = f"{self.opener} {self.total:,}{', proven' if self.proven else ''}"
        return f"{result:28} {self.seconds:6.2f} s {self.megabytes:4.0f} MB"


def plain_pattern(guess: str, answer: str) -> int:
    """The usual two passes: exact matches, then the rest from the left."""
    pattern, weight = 0, 1
    spare, unmatched = [], []
    for tile, wanted in zip(guess, answer):  # noqa: B905 (a keyword would slow the baseline)
        if tile == wanted:
            pattern += 2 * weight
        else:
            spare.append(wanted)
            unmatched.append((tile, weight))
        weight *= 3
    for tile, weight in unmatched:
        if tile in spare:
            spare.remove(tile)
            pattern += weight
    return pattern


def baseline_seconds(answers: list[str], guesses: list[str]) -> float:
    started = time.process_time()
    matrix = bytearray()
    for guess in guesses:
        matrix.extend([plain_pattern(guess, answer) for answer in answers])
    return time.process_time() - started


def make_game(folder: Path, answers: list[str], guesses: list[str]) -> Path:
    folder.mkdir()
    (folder / "answers.txt").write_text("\n".join(answers), "utf-8")
    (folder / "guesses.txt").write_text("\n".join(guesses), "utf-8")
    settings = "words:\n  answers: answers.txt\n  guesses: guesses.txt\n"
    (folder / "game.yaml").write_text(settings, "utf-8")
    return folder


def run_solve(game: Path, options: list[str]) -> Run:
    command = shutil.which("wordkiln", path=Path(sys.executable).parent) or "wordkiln"
    # An installed package has its bytecode compiled, whatever this shell says.
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(game.parent / "bytecode")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as messages:
        arguments = [command, "solve", str(game), "--json", *options]
        process = subprocess.Popen(arguments, stdout=output, stderr=messages, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        messages.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(arguments)} failed:\n{messages.read().decode()}")
        found = json.load(output)
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    seconds = usage.ru_utime + usage.ru_stime
    return Run(seconds, megabytes, found["opener"], found["total"], found["proven"])


def report_targets(game: Path, baseline: float, repeats: int) -> bool:
    all_met = True
    for options, total, fraction in TARGETS:
        runs = [run_solve(game, options) for _ in range(repeats)]
        median = statistics.median_high(run.seconds for run in runs)
        run = next(run for run in runs if run.seconds == median)
        met = (
            run.total == total
            and (run.proven or "--exact" not in options)
            and run.seconds <= baseline / fraction
            and run.megabytes < MOST_MEGABYTES
        )
        all_met &= met
        verdict = f"1/{baseline / run.seconds:.1f}; 1/{fraction} is {'met' if met else 'MISSED'}"
        print(f"{' '.join(options) or 'no opener':32} {run}  {verdict}", flush=True)
    return all_met


def large_lists(answers: list[str], guesses: list[str]) -> dict[str, tuple[list[str], list[str]]]:
    """Five-tile lists with ten times the pairs, and the English words of 8 and 12 tiles."""
    chance = random.Random(0)
    scale = 10**0.5
    # No list has so many real words, so the start of one word is joined to the end of another.
    words = set(guesses)
    while len(words) < scale * len(guesses):
        words.add(chance.choice(guesses)[:3] + chance.choice(guesses)[3:])
    more = chance.sample(sorted(set(guesses) - set(answers)), round((scale - 1) * len(answers)))
    lists = {"ten times the pairs": (answers + more, sorted(words))}
    for length in 8, 12:
        shipped = files("wordkiln") / "languages" / "en" / f"guesses-{length}.txt"
        english = shipped.read_text("utf-8").split()
        lists[f"{length} tiles"] = chance.sample(english, len(answers)), english
        lists[f"{length} tiles, every word"] = english, english
    return lists


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("answers", type=Path)
    parser.add_argument("guesses", type=Path)
    parser.add_argument("--repeats", type=int, default=3, help="runs of each; the median counts")
    parser.add_argument("--large", action="store_true", help="also larger lists and longer words")
    arguments = parser.parse_args()
    answers = arguments.answers.read_text("utf-8").split()
    guesses = arguments.guesses.read_text("utf-8").split()

    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print(f"{platform.machine()}, Python {platform.python_version()}")
    baseline = baseline_seconds(answers, guesses)
    print(f"baseline: {len(answers) * len(guesses):,} pairs in {baseline:.1f} s", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        game = make_game(Path(scratch, "published"), answers, guesses)
        run_solve(game, TARGETS[0][0])  # compiles the bytecode
        all_met = report_targets(game, baseline, arguments.repeats)
        for name, lists in large_lists(answers, guesses).items() if arguments.large else ():
            run = run_solve(make_game(Path(scratch, name), *lists), [])
            print(f"{name:32} {run}  {len(lists[0]):,} x {len(lists[1]):,}", flush=True)
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
