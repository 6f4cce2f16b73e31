"""`wordkiln languages`: what is shipped."""

import typer


def languages() -> None:
    """List the languages that come with Wordkiln.

    Example: wordkiln languages
    """
    from rich.console import Console
    from rich.table import Table

    from wordkiln.compiler.language.settings import entries
    from wordkiln.compiler.language.shipped import LANGUAGES, shipped_codes, shipped_settings

    table = Table("Code", "Language", "Letters", "Words", "Text", box=None, pad_edge=False)
    for code in shipped_codes():
        settings = shipped_settings(code)
        folder = LANGUAGES / code
        answers = folder / "answers-5.tsv"
        words = "bring a list"
        if answers.is_file():
            words = f"{len(answers.read_bytes().splitlines()):,} answers, dictionary"
        text = (
            "model-translated" if code != "en" and (folder / "text.yaml").is_file() else "English"
        )
        table.add_row(code, settings.name, str(len(entries(settings.letters))), words, text)
    Console().print(table)
    typer.echo(
        "\nPlay one:     wordkiln play [LIST] --language CODE"
        "\nFor another:  wordkiln new DIR --words LIST --language CODE"
    )
