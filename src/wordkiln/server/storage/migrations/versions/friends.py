"""Groups of friends: their days, running totals and reviews."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    _create(
        "friend_groups",
        {"group_id": "groups"},
        sa.Column("timezone", sa.Text(), nullable=False),
        *_integers("unsettled_from"),
        sa.PrimaryKeyConstraint("group_id", name=op.f("pk_friend_groups")),
    )
    _create(
        "friend_days",
        {"group_id": "groups", "assignment_id": "assignments"},
        sa.Column("word", sa.Text(), nullable=False),
        *_integers("day", "lap", "tries"),
        sa.PrimaryKeyConstraint("group_id", "day", name=op.f("pk_friend_days")),
        sa.UniqueConstraint("assignment_id", name=op.f("uq_friend_days_assignment_id")),
    )
    _create(
        "friend_totals",
        {"member_id": "members"},
        *_integers("days", "wins", "total", "last_day"),
        sa.PrimaryKeyConstraint("member_id", name=op.f("pk_friend_totals")),
    )
    _create(
        "friend_reviews",
        {"round_id": "rounds"},
        sa.Column("claimed_at", sa.BigInteger(), nullable=False),
        sa.Column("figures", sa.JSON(), nullable=True),
        sa.PrimaryKeyConstraint("round_id", name=op.f("pk_friend_reviews")),
    )


def _create(table: str, owners: dict[str, str], *rest: Any) -> None:
    columns = [sa.Column(name, sa.Text(), nullable=False) for name in owners]
    keys = [
        sa.ForeignKeyConstraint(
            [name], [f"{owner}.id"], name=op.f(f"fk_{table}_{name}"), ondelete="CASCADE"
        )
        for name, owner in owners.items()
    ]
    op.create_table(table, *columns, *rest, *keys)


def _integers(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer(), nullable=False) for name in names]
