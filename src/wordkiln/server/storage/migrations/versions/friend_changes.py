"""A group of friends marks its changes, and may change its time zone."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    for name, kind, default in (("stamp", sa.Text(), ""), ("day_reached", sa.Integer(), "1")):
        column = sa.Column(name, kind, nullable=False, server_default=default)
        op.add_column("friend_groups", column)
