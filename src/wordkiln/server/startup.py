"""What every process of a server starts from. The supervisor has it without loading the rest."""

from dataclasses import dataclass, field

from sqlalchemy import URL


@dataclass(frozen=True)
class Setup:
    """See `Context`."""

    database: URL
    maker_key: str = field(repr=False)
    url: str
    network_url: str
