import pytest

from secondreader.datasets.formats.reading import read_files
from secondreader.datasets.records import Item
from secondreader.rubrics.catalogue import built_in
from support.needs import shared_file

STORY = "She shut the ledger. The rain had not let up since noon, and the road was a river."
VERSE = "The miller ground his corn all day.\n{}\nAnd the wheel goes round, and the water runs away.\n\n"
LINE = {"properties": {"text": {"type": "string"}}}
NOUNS = (
    "lantern",
    "quartz",
    "ledger",
    "basin",
    "gallop",
    "thimble",
    "orchard",
    "velvet",
    "signal",
    "harbour",
)
SALAD = " ".join(a + b for a in ("over", "mis", "un", "fore", "out", "by", "re", "in") for b in NOUNS)


def faults(output, **item):
    return [finding.kind for finding in built_in("well_formed").ask(Item(output=output, **item)).findings]


def asked(text, role="user"):
    return {"messages": [{"role": role, "content": text}]}


@pytest.mark.parametrize(
    ("output", "item", "kinds"),
    [
        (" \n", {}, "empty"),
        ('{"text": ""}', {"schema": LINE}, "empty"),
        ("<think>Keep it short.</think>", {}, "leaked_reasoning empty"),
        (f"<think>Keep it short.</think>{STORY}", {}, "leaked_reasoning"),
        (f"Keep it short.</think>{STORY}", {}, "leaked_reasoning"),
        (f"[THINK]Keep it short.[/THINK]{STORY}", {}, "leaked_reasoning"),
        (f"<|channel|>analysis<|message|>Short.<|channel|>final<|message|>{STORY}", {}, "leaked_reasoning"),
        (f"{STORY}<|im_end|>", {}, "leaked_markup"),
        (f"{STORY}</s>", {}, "leaked_markup"),
        (f"{STORY}\nUSER: Go on.", {}, "leaked_markup"),
        (f"{{{{char}}}} smiles. {STORY}", asked("Hello, {{char}}."), "leaked_markup"),
        (f"{STORY} She reached for the lamp and then", {}, "cut_off"),
        ("She reached for the", {"finish_reason": "stop"}, "cut_off"),
        (STORY, {"finish_reason": "length"}, "cut_off"),
        (STORY, {"finish_reason": "MAX_TOKENS"}, "cut_off"),
        (STORY, {"finish_reason": "content_filter"}, "cut_off"),
        ("\u200b**", {}, "empty"),
        ("それで、駅まで歩いて行ったんだけど、", {}, "cut_off"),
        (STORY + " He waits by the door." * 12, {}, "loop"),
        (SALAD.replace(" ", ". ") + "." + " He waits." * 50, {}, "loop"),
        ("そうですね、わかりました。" * 12, {}, "loop"),
        ("Well" + "!?" * 60, {}, "loop"),
        (f"It was late, and nobody came. {STORY} {STORY}", {}, "doubled_ending"),
        (f"Sheâ€™s here. {STORY}", {}, "garbled"),
        ("縺薙ｓ縺ｫ縺｡縺ｯ", {}, "garbled"),
        (SALAD + ".", {}, "garbled"),
        ('そうだね。{"tone": "calm", "emo', {}, "json_in_speech"),
        ('こんにちは！"}', {}, "json_in_speech"),
        ('{"text": "こんにちは", "tone":', {"schema": LINE}, "json_in_speech"),
        ('{"text": "やあ {\\"tone\\": \\"calm\\"}"}', {"schema": LINE}, "json_in_speech"),
        ('{"text": "Hello."}', asked("Plain text, no JSON.", "system"), "json_in_speech"),
    ],
)
def test_each_fault_is_named(output, item, kinds):
    assert faults(output, **item) == kinds.split()


@pytest.mark.parametrize(
    ("output", "item"),
    [
        (STORY, {"reasoning": "Keep it short."}),
        (f'{STORY} "If you would only listen to me for one—"', {}),
        (f"{STORY} *she turns away from the window without a word*", {}),
        (f"{STORY} and that was all she ever said about it", {"finish_reason": "stop"}),
        (SALAD.replace(" ", ", ") + ".", {}),
        (" and ".join(f"the {noun} went down to the sea" for noun in NOUNS) + ".", {}),
        ("yeah sure, see you there", {}),
        ("I suppose we go with plan A", {}),
        (f"{STORY} No. No, no, no. Not again.", {}),
        (
            "".join(
                map(VERSE.format, ["His wife she baked the bread.", "His son he went to sea.", "All died."])
            ),
            {},
        ),
        (f"{STORY}\nLocation: the old mill by the north road", {}),
        (f"{STORY}\nThe miller and his wife | wary of strangers and short of flour", {}),
        (f"{STORY}\n{'-' * 80}\nShe <s>loved</s> tolerated him.", {}),
        (f'{STORY}\n```json\n{{"hp": 3}}\n```', {}),
        ("今日はいい天気ですね。散歩に行きましょう！", {}),
        ("う、うわああああああああああああああああああああああああああ！", {}),
        ("お、おはよ……ま、まじ卍ｗｗｗ", {}),
        ('{"text": "こんにちは", "tone": "calm"}', {"schema": LINE}),
        ('{"answer": 4}', asked("Reply in JSON.")),
        ("Write {{user}} there.", asked("Which macro names me? Is it {{user}}?")),
        (f"<thinking>Plan.</thinking>{STORY}", asked("First plan in <thinking> tags.", "system")),
        ("", {"finish_reason": "tool_calls"}),
    ],
)
def test_what_is_deliberate_or_asked_for_is_not_a_fault(output, item):
    assert faults(output, **item) == []


def test_of_the_real_replies_only_the_empty_ones_are_flagged():
    chats = sorted(shared_file("samples/st_chat").glob("isekai*.jsonl"))
    items = [
        each.item
        for path in [shared_file("data/public/rp_bench.jsonl"), *chats]
        for each in read_files([path]).items
    ]
    flagged = [item.output for item in items if built_in("well_formed").ask(item).outcome == "fail"]
    assert len(items) > 150
    assert [output.strip() for output in flagged] == [""] * 6


def test_half_a_character_at_the_token_limit_is_the_cut_and_no_garbling():
    assert faults("大根のほうが好きだけど、今日は\ufffd", finish_reason="length") == ["cut_off"]
    assert faults("大根の\ufffdうが好きだけど、今日は\ufffd", finish_reason="length") == [
        "cut_off",
        "garbled",
    ]
