import pytest

from secondreader.datasets.records import Item
from secondreader.rubrics.catalogue import built_in
from support.needs import shared_items

STORY = "She shut the ledger. The rain had not let up since noon, and the road was a river."


def faults(output):
    return [finding.kind for finding in built_in("well_formed").ask(Item(output=output)).findings]


@pytest.mark.parametrize(
    ("output", "kind"),
    [
        (" \n", "empty"),
        (f"<think>Keep it short.</think>{STORY}", "leaked_reasoning"),
        (f"{STORY}<|im_end|>", "leaked_markup"),
        (f"{{{{char}}}} smiles. {STORY}", "leaked_markup"),
        (f"{STORY} She reached for the lamp and then", "cut_off"),
        (STORY + " He waits by the door." * 12, "loop"),
        ("そうですね、わかりました。" * 12, "loop"),
        (f"Sheâ€™s here. {STORY}", "garbled"),
    ],
)
def test_each_fault_is_named(output, kind):
    assert faults(output) == [kind]


@pytest.mark.parametrize(
    "output",
    [
        STORY,
        f'{STORY} "If you would only listen to me for one—"',
        f"{STORY} *she turns away from the window without a word*",
        "yeah sure, see you there",
        f"{STORY} No. No, no, no. Not again.",
        f"{STORY}\nLocation: the old mill by the north road",
        "今日はいい天気ですね。散歩に行きましょう！",
    ],
)
def test_deliberate_style_is_not_a_fault(output):
    assert faults(output) == []


def test_real_replies_are_never_taken_for_loops_or_garbling():
    found = {kind for item in shared_items("public/rp_bench") for kind in faults(item["output"])}
    assert "empty" in found
    assert not found & {"loop", "garbled"}
