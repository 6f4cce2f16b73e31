import pytest

from wordkiln.server.refusal import Refusal
from wordkiln.server.terms_form import zone_named


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Azorez", '"Atlantic/Azores"'),
        ("new york", '"America/New_York"'),
        ("Europe/Lisbn", '"Europe/Lisbon"'),
        ("the office", "such as Europe/London"),
    ],
)
def test_an_unknown_zone_is_answered_with_the_nearest_place(typed, advice):
    with pytest.raises(Refusal) as refused:
        zone_named(typed)
    assert advice in refused.value.message
