"""Live games, and joining in a time that does not depend on the size of the group."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _count_and_label_members()
    _add_live_games()


def _count_and_label_members() -> None:
    op.add_column("groups", sa.Column("size", sa.Integer(), nullable=False, server_default="0"))
    op.execute("UPDATE groups SET size = (SELECT count(*) FROM members WHERE group_id = groups.id)")
    op.add_column("members", sa.Column("folded", sa.Text(), nullable=False, server_default=""))
    connection = op.get_bind()
    fold = sa.text("UPDATE members SET folded = :folded WHERE id = :id")
    for member in connection.execute(sa.text("SELECT id, name, namesake FROM members")).all():
        label = member.name if member.namesake == 1 else f"{member.name} ({member.namesake})"
        connection.execute(fold, {"id": member.id, "folded": label.casefold()})
    op.create_index("ix_members_folded", "members", ["folded", "group_id"], unique=True)


def _add_live_games() -> None:
    op.add_column("members", sa.Column("seat", sa.Integer(), nullable=True))
    op.create_index("ix_members_seat", "members", ["group_id", "seat"])
    op.create_index("ix_rounds_place", "rounds", ["assignment_id", "place"])
    op.create_table(
        "live_plays",
        _owner("assignment_id", "assignments"),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("seconds", "step", "number")),
        *(sa.Column(name, sa.BigInteger(), nullable=False) for name in ("opens_at", "closes_at")),
        sa.Column("nicknames", sa.Boolean(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
    )
    figures = ("points", "gained", "solved", "rank", "rank_before")
    op.create_table(
        "live_scores",
        _owner("assignment_id", "assignments"),
        _owner("member_id", "members"),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in figures),
    )
    op.create_index("ix_live_scores_member_id", "live_scores", ["member_id"])
    op.create_index("ix_live_scores_rank", "live_scores", ["assignment_id", "rank"])


def _owner(name: str, table: str) -> sa.Column[str]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text(), owner, primary_key=True)
