"""Every kind of group, by the name that the API and the database know it by."""

from wordkiln.server.classroom import Classroom
from wordkiln.server.friends.kind import Friends
from wordkiln.server.group_kind import GroupKind
from wordkiln.server.groups import CLASS, FRIENDS, LIVE
from wordkiln.server.live.kind import Live

KINDS: dict[str, GroupKind] = {
    CLASS: Classroom(),
    LIVE: Live(),
    FRIENDS: Friends(),
}
SITTINGS = {name: kind.sitting for name, kind in KINDS.items()}
