"""A member is a name in a group, and the tokens of the devices that play as it."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from wordkiln.server.groups import Group, group_with_code
from wordkiln.server.keys import hashed, new_code, new_id, new_token
from wordkiln.server.limits import MOST_DEVICES
from wordkiln.server.names import tidy_name
from wordkiln.server.refusal import Refusal, no_key, not_yours
from wordkiln.server.storage.tables import groups, member_keys, members

PASS_LENGTH = 10
PASS_DAYS = 7


@dataclass(frozen=True)
class Member:
    id: str
    group_id: str
    code: str  # its group's
    kind: str  # likewise
    name: str
    namesake: int

    @property
    def label(self) -> str:
        """Unlike the name, no other member of the group has it."""
        return label_of(self.name, self.namesake)


_MEMBERS = select(
    members.c.id,
    members.c.group_id,
    groups.c.code,
    groups.c.kind,
    members.c.name,
    members.c.namesake,
).join_from(members, groups)
_WITH_KEY = _MEMBERS.join(member_keys).where(member_keys.c.key_hash == bindparam("hash"))
_LABELLED = select(members.c.id).filter_by(folded=bindparam("folded"), group_id=bindparam("group"))
_RESIZE = (
    update(groups)
    .where(groups.c.id == bindparam("group"))
    .values(size=groups.c.size + bindparam("by"))
    .returning(groups.c.joining, groups.c.size)
)


def join(
    connection: Connection, group: Group, name: str, now: int, most: int, seat: int | None = None
) -> str:
    """The new member's token."""
    is_open, size = _resize(connection, group.id, 1)
    if not is_open:
        raise Refusal(403, "joining_closed", "This group is closed to new members.")
    if size > most:
        raise Refusal(409, "group_full", f"This group has room for {most:,} members.")
    member_id = new_id()
    fields = {"id": member_id, "group_id": group.id, "joined_at": now, "seat": seat}
    connection.execute(insert(members), fields | _named(connection, group.id, member_id, name))
    return _add_device(connection, member_id, now)


def member_with_token(connection: Connection, token: str) -> Member | None:
    row = connection.execute(_WITH_KEY, {"hash": hashed(token)}).first()
    return Member(*row) if row else None


def group_of(connection: Connection, member: Member) -> Group:
    if group := group_with_code(connection, member.code):
        return group
    raise no_key()


def members_of(connection: Connection, group_id: str) -> list[Member]:
    rows = connection.execute(_MEMBERS.where(members.c.group_id == group_id))
    return sorted((Member(*row) for row in rows), key=lambda m: (m.name.casefold(), m.namesake))


def member_of(connection: Connection, group: Group, member_id: str) -> Member:
    query = _MEMBERS.where(members.c.id == member_id, members.c.group_id == group.id)
    if row := connection.execute(query).first():
        return Member(*row)
    raise not_yours()


def rename(connection: Connection, member: Member, name: str) -> None:
    _change(connection, member.id, **_named(connection, member.group_id, member.id, name))


def remove(connection: Connection, member: Member) -> None:
    removed = connection.execute(delete(members).where(members.c.id == member.id))
    _resize(connection, member.group_id, -removed.rowcount)


def sign_out(connection: Connection, token: str) -> None:
    connection.execute(delete(member_keys).where(member_keys.c.key_hash == hashed(token)))


def sign_out_everywhere(connection: Connection, member: Member) -> None:
    connection.execute(delete(member_keys).where(member_keys.c.member_id == member.id))


def new_pass(connection: Connection, member: Member, now: int) -> str:
    """A code that lets one more device play as this member. It replaces any earlier one."""
    code, expiry = new_code(PASS_LENGTH), now + PASS_DAYS * 86_400_000
    _change(connection, member.id, pass_hash=hashed(code), pass_expires_at=expiry)
    return code


def member_with_pass(connection: Connection, code: str, now: int) -> Member | None:
    query = _MEMBERS.where(members.c.pass_hash == hashed(code), members.c.pass_expires_at > now)
    row = connection.execute(query).first()
    return Member(*row) if row else None


def use_pass(connection: Connection, code: str, now: int) -> str:
    """A token, or "" if another device has just used the pass."""
    member = member_with_pass(connection, code, now)
    if not member:
        return ""
    _change(connection, member.id, pass_hash=None, pass_expires_at=None)
    own = member_keys.c.member_id == member.id
    newest = select(member_keys.c.key_hash).where(own).order_by(member_keys.c.created_at.desc())
    surplus = member_keys.c.key_hash.not_in(newest.limit(MOST_DEVICES - 1))
    connection.execute(delete(member_keys).where(own, surplus))
    return _add_device(connection, member.id, now)


def _add_device(connection: Connection, member_id: str, now: int) -> str:
    token = new_token()
    fields = {"key_hash": hashed(token), "member_id": member_id, "created_at": now}
    connection.execute(insert(member_keys), fields)
    return token


def _change(connection: Connection, member_id: str, **fields: object) -> None:
    connection.execute(update(members).where(members.c.id == member_id).values(**fields))


def label_of(name: str, namesake: int) -> str:
    return name if namesake == 1 else f"{name} ({namesake})"


def _resize(connection: Connection, group_id: str, by: int) -> tuple[bool, int]:
    """Whether it is open, and its new size."""
    row = connection.execute(_RESIZE, {"group": group_id, "by": by}).first()
    return (row.joining, row.size) if row else (False, 0)


def _named(connection: Connection, group_id: str, member_id: str, typed: str) -> dict[str, object]:
    """The number after a name is found by halving, since thousands may type the same one."""
    name = tidy_name(typed)

    def is_taken(namesake: int) -> bool:
        wanted = {"folded": label_of(name, namesake).casefold(), "group": group_id}
        return connection.scalar(_LABELLED, wanted) not in (None, member_id)

    taken, free = 0, 1
    while is_taken(free):
        taken, free = free, 2 * free
    while free - taken > 1:
        middle = (taken + free) // 2
        taken, free = (middle, free) if is_taken(middle) else (taken, middle)
    return {"name": name, "namesake": free, "folded": label_of(name, free).casefold()}
