"""Every table. Times are milliseconds since 1970. A change here needs a file in migrations/."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _column(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _owner(name: str, table: str, **options: Any) -> Column[Any]:
    """Deleting a thing deletes all that belongs to it."""
    return Column(name, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False, **options)


settings = Table(
    "settings", metadata, _column("name", Text, primary_key=True), _column("value", Text)
)

games = Table(
    "games",
    metadata,
    _column("id", Text, primary_key=True),
    _column("key_hash", Text, unique=True),
    _column("title", Text),
    _column("draft", JSON),
    _column("revision", Integer),
    _column("build_id", Text),
    _column("schedule", Text),  # its schedule.txt, or "" while no day is settled
    _column("published", Boolean),
    _column("created_at", BigInteger),
    # What is published stays as it is until the maker publishes again.
    Column("public_build_id", Text),
    Column("public_revision", Integer),
)

# What the compiler made of a draft. A row never changes, so any worker may cache it.
builds = Table(
    "builds",
    metadata,
    _column("id", Text, primary_key=True),
    _owner("game_id", "games", index=True),
    _column("face", JSON),  # the Game's `data` and `look`
    _column("secrets", LargeBinary),  # its `secret` and `parts`, as deflated JSON
    _column("words", JSON),
    _column("media", JSON),  # names
)

media = Table(
    "media",
    metadata,
    _owner("game_id", "games", primary_key=True),
    _column("name", Text, primary_key=True),
    _column("content", LargeBinary),
    Column("unused_since", BigInteger),
)

groups = Table(
    "groups",
    metadata,
    _column("id", Text, primary_key=True),
    _owner("game_id", "games", index=True),
    _column("code", Text, unique=True),
    _column("kind", Text),
    _column("name", Text),
    _column("joining", Boolean),
    _column("size", Integer, server_default="0"),  # how many members it has
    _column("created_at", BigInteger),
)

members = Table(
    "members",
    metadata,
    _column("id", Text, primary_key=True),
    _owner("group_id", "groups", index=True),
    _column("name", Text),
    _column("namesake", Integer),  # 1, or 2 for the second of that name
    _column("joined_at", BigInteger),
    Column("pass_hash", Text, unique=True),  # a way back in, for one use
    Column("pass_expires_at", BigInteger),
    _column("folded", Text, server_default=""),  # its label, without case
    Index("ix_members_folded", "folded", "group_id", unique=True),
    Column("seat", Integer),  # in a live game, by order of joining
    Index("ix_members_seat", "group_id", "seat"),
)

member_keys = Table(
    "member_keys",
    metadata,
    _column("key_hash", Text, primary_key=True),
    _owner("member_id", "members", index=True),
    _column("created_at", BigInteger),
)

assignments = Table(
    "assignments",
    metadata,
    _column("id", Text, primary_key=True),
    _owner("group_id", "groups", index=True),
    _owner("build_id", "builds", index=True),
    _column("number", Integer),  # in the order that its group's were made
    _column("title", Text),
    _column("set_name", Text),  # "" for the whole list
    _column("words", JSON),
    _column("size", Integer),
    Column("opens_at", BigInteger),
    Column("closes_at", BigInteger),
    _column("timezone", Text),
    _column("hints", Boolean),
    _column("withholds", Boolean),  # its answers, until it closes
)

rounds = Table(
    "rounds",
    metadata,
    _column("id", Text, primary_key=True),
    _owner("member_id", "members"),
    _owner("assignment_id", "assignments", index=True),
    _column("place", Integer),  # in this member's order
    _column("word", Integer),  # its place in the assignment's words
    _column("record", JSON),  # the engine's, ticket and all
    # From the record, so that results need not read it.
    _column("outcome", Text),
    _column("guesses", Integer),
    _column("hints", Integer),
    Column("deadline", BigInteger),
    _column("moved_at", BigInteger),
    UniqueConstraint("member_id", "assignment_id", "place"),
    Index("ix_rounds_place", "assignment_id", "place"),
)

friend_groups = Table(
    "friend_groups",
    metadata,
    _owner("group_id", "groups", primary_key=True),
    _column("timezone", Text),
    _column("unsettled_from", Integer),  # the first day that friend_totals lacks
    _column("stamp", Text, server_default=""),  # new with each change; see friends/editions.py
    _column("day_reached", Integer, server_default="1"),  # when its zone was last changed
)

# A day is a date's ordinal. It has a row once somebody has asked for its word.
friend_days = Table(
    "friend_days",
    metadata,
    _owner("group_id", "groups", primary_key=True),
    _column("day", Integer, primary_key=True),
    _owner("assignment_id", "assignments", unique=True),
    _column("word", Text),  # as it is written
    _column("lap", Integer),  # how often the list had been used up
    _column("tries", Integer),
)

friend_totals = Table(
    "friend_totals",
    metadata,
    _owner("member_id", "members", primary_key=True),
    _column("days", Integer),
    _column("wins", Integer),
    _column("total", Integer),
    _column("last_day", Integer),
)

friend_reviews = Table(
    "friend_reviews",
    metadata,
    _owner("round_id", "rounds", primary_key=True),
    _column("claimed_at", BigInteger),  # by the process that is to work it out
    Column("figures", JSON),
)

# One run of a live game through the words of an assignment. See live/plays.py.
live_plays = Table(
    "live_plays",
    metadata,
    _owner("assignment_id", "assignments", primary_key=True),
    _column("seconds", Integer),
    _column("nicknames", Boolean),
    _column("step", Integer),
    _column("stage", Text),
    _column("number", Integer),
    _column("opens_at", BigInteger),
    _column("closes_at", BigInteger),
)

# Its ranking, as of the last word that closed.
live_scores = Table(
    "live_scores",
    metadata,
    _owner("assignment_id", "assignments", primary_key=True),
    _owner("member_id", "members", primary_key=True, index=True),
    _column("points", Integer),
    _column("gained", Integer),
    _column("solved", Integer),
    _column("rank", Integer),
    _column("rank_before", Integer),
    Index("ix_live_scores_rank", "assignment_id", "rank"),
)
