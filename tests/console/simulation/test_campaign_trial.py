from pathlib import Path

from tests.support.reminders import REMINDER
from tests.support.service import voiceform


def test_a_whole_list_is_played_with_no_account_and_nothing_is_kept():
    Path("reminder.yaml").write_text(REMINDER)
    rows = [f"+120255501{at},Ann,1980-04-{at},2090-03-15" for at in range(10, 22)]
    Path("people.csv").write_text("\n".join(["phone,first name,born,visit", *rows]))
    result = voiceform("campaign", "try", "reminder.yaml", "people.csv", "--by", "call,text")

    stories = [story.splitlines() for story in result.stdout.split("\n\nrow ")[1:]]
    endings = {
        "answers": "completed",
        "replies": "completed",
        "opts out": "opted_out",
        "texts STOP": "opted_out",
    }
    fates = set()
    for title, *lines in stories:
        met = [line.rpartition(": ")[2] for line in lines if line.startswith("  ")]
        unfinished = "partial" if "hangs up" in met else "unreachable"
        assert title.endswith(endings.get(met[-1], unfinished))
        fates.update(met)
    assert fates >= {"busy", "no answer", "voicemail", "hangs up", "no reply", *endings}
    assert len(stories) == 12 and "Voicemail gets: " in result.stdout
    assert sorted(each.name for each in Path().iterdir()) == ["people.csv", "reminder.yaml"]
