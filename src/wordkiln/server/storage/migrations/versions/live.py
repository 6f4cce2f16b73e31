"""Live games, and joining in a time that does not depend on the size of the group."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _count_and_label_members()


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
