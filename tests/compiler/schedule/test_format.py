from tests.compiler.games import Folder

FORMAT_1 = """\
format: 1
order: listed
list: 5b1f0c2a9e77d340

2026-09-01  maple
2026-09-02  tiger
2026-09-03  cloud
2026-09-04  repeat from 2026-09-02

clue for maple: A tree
meaning for maple: It gives syrup
"""


def test_a_schedule_of_format_1_opens(tmp_path):
    folder = Folder(tmp_path)
    folder.write("schedule.txt", FORMAT_1)
    built = folder.build("lemon", "tiger", day=4)
    assert built.days(5) == ["maple", "tiger", "cloud", "tiger", "cloud"]
    assert built.notes("maple") == ("maple", "A tree", "It gives syrup")
