"""Starts the page of a member of a group."""

from wordkiln.engine.game import GameData
from wordkiln.engine.records.store import Store
from wordkiln.page.friends_app import FriendsApp
from wordkiln.page.live_app import LiveApp
from wordkiln.page.member_app import MemberApp


def app_for(data: GameData, store: Store) -> MemberApp:
    if data["id"] == "friends":
        return FriendsApp(data, store)
    return LiveApp(data, store) if data["id"] == "live" else MemberApp(data, store)
