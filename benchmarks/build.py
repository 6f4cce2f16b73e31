"""Time and memory of the whole `wordkiln build` process, from twenty words to the limits.

uv run python benchmarks/build.py [--runs N] [--only TEXT]

Needs Linux or macOS. Every run is a first build: no schedule and no earlier output.
"""

import argparse
import os
import random
import shutil
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

TWENTY = (
    "cell, gene, xylem, enzyme, nucleus, osmosis, vacuole, membrane, cell wall, cytoplasm, "
    "organelle, chromosome, eukaryote, chloroplast, respiration, mitochondria, chlorophyll, "
    "transpiration, fertilisation, photosynthesis"
)


def invented_words(count: int) -> Iterator[str]:
    """Unsorted, of 5 to 14 letters, so that nearly all differ."""
    chance = random.Random(count)
    for _ in range(count):
        yield "".join(chance.choices(string.ascii_lowercase, k=chance.randint(5, 14)))


def built_in(folder: Path) -> list[str]:
    return []


def twenty_words(folder: Path, settings: str = "words: {answers: words.txt}") -> list[str]:
    (folder / "words.txt").write_text(TWENTY)
    (folder / "game.yaml").write_text(settings)
    return [str(folder)]


def many_guesses(count: int, folder: Path) -> list[str]:
    with (folder / "guesses.txt").open("w") as file:
        file.writelines(f"{word}\n" for word in invented_words(count))
    return twenty_words(folder, "words: {answers: words.txt, guesses: guesses.txt}")


def many_answers(count: int, folder: Path) -> list[str]:
    with (folder / "words.csv").open("w") as file:
        file.write("word,clue\n")
        file.writelines(f"{word},Begins with {word[:2]}\n" for word in invented_words(count))
    (folder / "game.yaml").write_text("words: {answers: words.csv}")
    return [str(folder)]


GAMES: dict[str, Callable[[Path], list[str]]] = {
    "built-in game": built_in,
    "twenty words": twenty_words,
    **{f"{n:,} guesses": partial(many_guesses, n) for n in (50_000, 500_000, 1_000_000)},
    "100,000 answers with clues": partial(many_answers, 100_000),
}


def measure(arguments: list[str], folder: Path) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU, and peak megabytes."""
    out = folder / "dist"
    shutil.rmtree(out, ignore_errors=True)
    (folder / "schedule.txt").unlink(missing_ok=True)
    command = [str(Path(sys.executable).with_name("wordkiln")), "build", *arguments]
    log = folder / "log"
    with log.open("w") as output:
        started = time.perf_counter()
        process = subprocess.Popen(
            [*command, "--out", out], cwd=folder, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(log.read_text())
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return seconds, usage.ru_utime + usage.ru_stime, peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")
    parser.add_argument("--only", default="", help="just the games whose name holds this text")
    options = parser.parse_args()
    print("| Game | Time | CPU | Memory |\n| --- | --- | --- | --- |")
    for name, prepare in GAMES.items():
        if options.only in name:
            with tempfile.TemporaryDirectory() as scratch:
                arguments = prepare(Path(scratch))
                runs = [measure(arguments, Path(scratch)) for _ in range(options.runs)]
            seconds, cpu, megabytes = map(statistics.median, zip(*runs, strict=True))
            print(f"| {name} | {seconds:.2f} s | {cpu:.2f} s | {megabytes:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
