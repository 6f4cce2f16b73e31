"""`wordkiln words`: how each entry of the list was read."""

import json
from typing import Annotated

import typer

from wordkiln.cli.loading import GameArgument, LanguageOption, compile_now
from wordkiln.cli.output import report, say


def words(
    game: GameArgument = None,
    language: LanguageOption = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a list of word, tiles, clue and meaning.")
    ] = False,
    skipped: Annotated[
        bool, typer.Option("--skipped", help="List the entries that the settings pass over.")
    ] = False,
) -> None:
    """Show each answer as it was read: its tiles, clue, meaning and date.

    Example: wordkiln words list.xlsx
    """
    from wordkiln.compiler.compile import locate
    from wordkiln.compiler.lists.sheet import quoted

    compiled = compile_now(locate(game), language)
    answers = compiled.answers
    if skipped:
        passed_over = compiled.word_list.skipped if compiled.word_list else []
        for entry, reason in passed_over:
            say(f"{entry.place}: {quoted(entry.word or entry.clue or entry.meaning)} {reason}")
        if not passed_over:
            say("No entry is skipped.")
    elif not as_json:
        # Even after errors: seeing how the other entries were read helps to mend them.
        width = max((len(answer.word) for answer in answers), default=0)
        lines = []
        for answer in answers:
            lines.append(f"{answer.word:{width}}  {' '.join(answer.tiles)}  ({len(answer.tiles)})")
            dates = ", ".join(str(day) for day, _ in answer.dates)
            details = {"clue": answer.clue, "meaning": answer.meaning, "date": dates}
            details |= {"set": ", ".join(answer.sets), "picture": answer.picture}
            details |= {"audio": answer.audio}
            lines += (f"{'':{width}}  {name}: {text}" for name, text in details.items() if text)
        if lines:
            typer.echo("\n".join(lines))
        elif compiled.game:
            say("This game has no word list: its page has none of the game's blocks or actions.")
    elif compiled.game:
        entries = (
            {"word": each.word, "tiles": each.tiles, "clue": each.clue, "meaning": each.meaning}
            for each in answers
        )
        rows = ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries)
        typer.echo(f"[\n{rows}\n]".encode())
    report(compiled.problems.all)
    if compiled.game is None:
        raise typer.Exit(1)
