"""Starts the page of a member of a group."""

from wordkiln.engine.game import GameData
from wordkiln.engine.records.store import Store
from wordkiln.page.live_app import LiveApp
from wordkiln.page.member_app import MemberApp


def app_for(data: GameData, store: Store) -> MemberApp:
    return LiveApp(data, store) if data["id"] == "live" else MemberApp(data, store)
