"""A player's history as one file, the same for the browser and the terminal."""

from wordkiln.engine.calendar import iso
from wordkiln.engine.history import parse
from wordkiln.engine.json_text import list_to_json, to_json
from wordkiln.engine.round import FORMAT, read_round
from wordkiln.engine.session import Session

KIND = "wordkiln-backup"
LARGEST_BACKUP = 30_000_000  # bytes; some 150,000 rounds


def backup_name(session: Session, date: str = "") -> str:
    return (session.game["id"] or "wordkiln") + "-" + (date or iso(session.today)) + ".json"


def export_backup(session: Session) -> str:
    versions = session.history.all_versions()
    order = sorted([(version.at, version.id, n) for n, version in enumerate(versions)])
    records = list_to_json([versions[n].record for _, _, n in order], ",\n")
    game = to_json(session.game["id"])
    return f'{{"kind":"{KIND}","v":{FORMAT},"game":{game},"rounds":\n' + records + "}\n"


def import_backup(session: Session, text: str) -> str:
    """Merges all of a backup or none of it, and returns what to tell the player."""
    backup = parse(text) if len(text) <= LARGEST_BACKUP else None
    if type(backup) is not dict or backup.get("kind") != KIND:
        return session.say("backup_damaged" if KIND in text[:100] else "backup_foreign")
    if type(backup.get("v")) is int and backup["v"] > FORMAT:
        return session.say("backup_newer")
    # A game without an id has no name to go by, and may have been given one since.
    if backup.get("game") and session.game["id"] and backup["game"] != session.game["id"]:
        return session.say("backup_other_game", game=str(backup["game"])[:60])
    if backup.get("v") != FORMAT or type(backup.get("rounds")) is not list:
        return session.say("backup_damaged")
    versions = [version for version in map(read_round, backup["rounds"]) if version]
    if len(versions) != len(backup["rounds"]):
        return session.say("backup_damaged")
    history = session.history
    added, kept = 0, True
    for version in versions:
        history.fetch(version.id)
        before = history.revision
        kept = history.save(version) and kept
        added += history.revision != before
    session.saved(kept)
    session.catch_up()
    return session.say("imported", n=added) if kept else session.say("unsaved")
