"""Time and memory of the whole `wordkiln build` process, from twenty words to the limits.

uv run python benchmarks/build.py [--runs N] [--only TEXT] [--pictures N]

Needs Linux or macOS. Every run is a first build: no schedule and no earlier output. The
second table sets a game with pictures beside a plain Pillow loop that scales and saves the same.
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

PHOTO = 2048, 1536  # three megapixels, as a phone shares a photo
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


def built_in(options: list[str], folder: Path) -> list[str]:
    return options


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
    "built-in game in English": partial(built_in, ["--language", "en"]),
    "built-in game in every language": partial(built_in, []),
    "twenty words": twenty_words,
    **{f"{n:,} guesses": partial(many_guesses, n) for n in (50_000, 500_000, 1_000_000)},
    "100,000 answers with clues": partial(many_answers, 100_000),
}


def measure(arguments: list[str], folder: Path, again: bool = False) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU, and peak megabytes."""
    out, home = folder / "dist", folder / ".home"
    if not again:
        shutil.rmtree(out, ignore_errors=True)
        for cache in home.glob("**/wordkiln/media"):
            shutil.rmtree(cache)
        (folder / "schedule.txt").unlink(missing_ok=True)
    environment = os.environ | {"HOME": str(home), "XDG_CACHE_HOME": str(home)}
    command = [str(Path(sys.executable).with_name("wordkiln")), "build", *arguments]
    log = folder / "log"
    with log.open("w") as output:
        started = time.perf_counter()
        process = subprocess.Popen(
            [*command, "--out", out], cwd=folder, env=environment, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(log.read_text())
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return seconds, usage.ru_utime + usage.ru_stime, peak / 1e6


def with_pictures(count: int, folder: Path) -> list[Path]:
    """Each differs, and has detail at every scale, as a photo does."""
    from PIL import Image

    chance = random.Random(count)
    scene = Image.new("RGB", (PHOTO[0] + 400, PHOTO[1] + 400))
    for share, side in ((1, 8), (0.3, 60), (0.12, 400), (0.05, 2000)):
        layer = Image.frombytes("RGB", (side, side), chance.randbytes(3 * side * side))
        scene = Image.blend(scene, layer.resize(scene.size), share)
    paths = [folder / f"{word}.jpg" for word in invented_words(count)]
    for number, path in enumerate(paths):
        left, top = divmod(number * 7, 400)
        scene.crop((left, top, left + PHOTO[0], top + PHOTO[1])).save(path, quality=90)
        os.utime(path, (time.time() - 60,) * 2)  # A file that has just been saved is not cached.
    rows = "".join(f"{path.stem},{path.name}\n" for path in paths)
    (folder / "words.csv").write_text(f"word,picture\n{rows}")
    (folder / "game.yaml").write_text("words: {answers: words.csv}")
    return paths


def pillow_alone(paths: list[Path], out: Path) -> tuple[float, float]:
    """Seconds on the clock and of CPU, with Pillow's quick way to open a JPEG small."""
    from PIL import Image

    from wordkiln.compiler.media.pictures import QUALITY, WORD_PIXELS

    started, cpu = time.perf_counter(), time.process_time()
    for path in paths:
        with Image.open(path) as picture:
            picture.draft(None, (WORD_PIXELS, WORD_PIXELS * PHOTO[1] // PHOTO[0]))
            picture.thumbnail((WORD_PIXELS, WORD_PIXELS))
            picture.save(out / path.name, quality=QUALITY)
    return time.perf_counter() - started, time.process_time() - cpu


def compare_pictures(count: int, runs: int) -> None:
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as scaled:
        folder = Path(scratch)
        paths = with_pictures(count, folder)
        steps: dict[str, Callable[[], tuple[float, ...]]] = {
            "Pillow alone": lambda: pillow_alone(paths, Path(scaled)),
            "first build": lambda: measure([scratch], folder),
            "unchanged rebuild": lambda: measure([scratch], folder, again=True),
        }
        taken = [[step()[:2] for step in steps.values()] for _ in range(runs)]
    print(f"\n| {count:,} pictures of {PHOTO[0]}×{PHOTO[1]} | Time | CPU | Time ÷ Pillow's |")
    print("| --- | --- | --- | --- |")
    alone = statistics.median(run[0][0] for run in taken)
    for name, times in zip(steps, zip(*taken, strict=True), strict=True):
        seconds, cpu = map(statistics.median, zip(*times, strict=True))
        print(f"| {name} | {seconds:.2f} s | {cpu:.2f} s | {seconds / alone:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")
    parser.add_argument("--only", default="", help="just the games whose name holds this text")
    parser.add_argument("--pictures", type=int, default=1000, help="words with a picture each")
    options = parser.parse_args()
    print("| Game | Time | CPU | Memory |\n| --- | --- | --- | --- |")
    for name, prepare in GAMES.items():
        if options.only in name:
            with tempfile.TemporaryDirectory() as scratch:
                arguments = prepare(Path(scratch))
                runs = [measure(arguments, Path(scratch)) for _ in range(options.runs)]
            seconds, cpu, megabytes = map(statistics.median, zip(*runs, strict=True))
            print(f"| {name} | {seconds:.2f} s | {cpu:.2f} s | {megabytes:.0f} MB |", flush=True)
    if options.only in "pictures":
        compare_pictures(options.pictures, options.runs)


if __name__ == "__main__":
    main()
