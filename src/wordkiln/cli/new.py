"""`wordkiln new`: make a game folder that builds as it stands."""

from pathlib import Path
from typing import Annotated

import typer

from wordkiln.cli.loading import existing
from wordkiln.cli.output import count, fail, report, say, typed


def new(
    context: typer.Context,
    folder: Annotated[
        Path,
        typer.Argument(metavar="DIR", show_default=False, help="The game folder to make."),
    ],
    words: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            callback=existing,
            dir_okay=False,
            show_default="a short starter list",
            help="The answers: text, CSV, TSV, xlsx or ods.",
        ),
    ] = None,
    guesses: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            callback=existing,
            dir_okay=False,
            show_default="the language's dictionary",
            help="A list of the guesses to accept.",
        ),
    ] = None,
    language: Annotated[
        str,
        typer.Option(
            metavar="CODE",
            help="A code from `wordkiln languages`; any other is drafted from the list.",
        ),
    ] = "en",
    title: Annotated[
        str | None,
        typer.Option(metavar="TEXT", show_default="the folder's name", help="The game's name."),
    ] = None,
    page: Annotated[
        bool, typer.Option("--page", help="Copy the built-in page out, to edit.")
    ] = False,
) -> None:
    """Make a game folder from a word list. Nothing is ever overwritten.

    Example: wordkiln new cells --words list.xlsx --title "Cell biology"
    """
    from wordkiln.cli.scaffold import Scaffold
    from wordkiln.site.folder import Refused

    if context.args or folder.is_file():
        raise typer.BadParameter(
            "name one folder to make, give the list after --words, and put a name with spaces in "
            'quotes: wordkiln new cells --words list.xlsx --title "Cell biology"'
        )
    try:
        scaffold = Scaffold(folder, words, guesses, language, title, page)
        compiled = scaffold.rehearse()
        report(scaffold.problems(compiled))
        if compiled.game is None:
            say("Nothing was made. Mend this and try again. For another language, use --language.")
            raise typer.Exit(1)
        scaffold.write()
    except Refused as refusal:
        fail(f"{refusal} Nothing was made.")

    answers = count(len(compiled.answers), "answer")
    say(f'Made "{compiled.game["data"]["title"]}" in {folder}, with {answers}.')
    if scaffold.is_drafted:
        say("Its letters and keyboard are drafted from the list: complete them in game.yaml.")
    say()
    say(f"  Edit the words    {folder / scaffold.answers}")
    say(f"  Edit the game     {folder / 'game.yaml'}")
    if page:
        say(f"  Edit the page     {folder / 'page.yaml'}")
    say(f"  Try it            wordkiln play {typed(folder)}")
    say(f"  Build the site    wordkiln build {typed(folder)}")
