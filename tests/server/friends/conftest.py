import pytest

from wordkiln.server.friends import reviews


@pytest.fixture
def uncoached(monkeypatch):
    monkeypatch.setattr(reviews, "_waiting", lambda *_: [])
