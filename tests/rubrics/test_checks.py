"""Each check on replies that pass it, fail it, and only look as if they should."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from secondreader.datasets.records import Item
from secondreader.rubrics.catalogue import built_in, built_in_names
from secondreader.rubrics.checks.counting import count
from secondreader.service.grading.checking import check
from secondreader.service.registry import RubricRegistry
from support.checks import CHAIN, COMMANDS, LINE, ask, envelope, result, said, user

CHECKED = [name for name in built_in_names() if built_in(name).checks_first or not built_in(name).needs_judge]


@pytest.mark.parametrize(
    ("language", "output", "expected"),
    [
        ("ja", "今日はいい天気だね。散歩に行こう！", "pass"),
        ("ja-JP", "YouTubeでMinecraftの動画を見たよ。OK？", "pass"),
        ("Japanese", "絶対無理！", "pass"),
        ("ja", "我慢大会！是非！", "pass"),
        ("ja", "全国高等学校野球選手権大会、見に行きたいな。", "pass"),
        ("ja", "Back to the Future を見た(´Д｀)ω", "pass"),
        ("ja", "OK!", "pass"),
        ("ja", "……！", "not_applicable"),
        ("ja", "今天天气很好，我们去散步吧。", "wrong_language"),
        ("ja", "我不知道", "wrong_language"),
        ("ja", "That sounds like a lot of fun.", "wrong_language"),
        ("ja", "안녕하세요, 반갑습니다.", "wrong_language"),
        ("ja", "タイムマシンに乗ってみたいな。这是什么？", "mixed_language"),
        ("ja", "それはちょっと難しいと思うけれどね、but I really want to try it。", "mixed_language"),
        ("ja", "それは本当に хорошо だと思うよ。", "mixed_language"),
        ("en", "She shut the ledger. Rain again; the café was empty, c'est la vie.", "pass"),
        ("en", "Steel rang. Sparks flew. Kestrel ducked low, spun, struck twice.", "pass"),
        ("en", "She looked at him and 轻轻地 closed the door behind her.", "mixed_language"),
        ("en", "Elle ferma le registre et regarda longtemps la pluie tomber.", "wrong_language"),
        ("fr", "Elle ferma le registre et regarda longtemps la pluie tomber.", "pass"),
        ("de", "She shut the ledger and watched the rain for a long time.", "wrong_language"),
        ("zh", "今日はとてもいい天気ですね。", "wrong_language"),
        ("ru", "Она закрыла книгу и долго смотрела на дождь.", "pass"),
        ("Klingon", "Qapla'", "ungraded"),
        (None, "Anything.", "not_applicable"),
    ],
)
def test_right_language(language, output, expected):
    assert result("right_language", output, language=language) == expected


def test_a_foreign_name_from_the_card_is_allowed_and_a_copied_slip_is_not():
    line = "それなら Мира に聞いてみようよ。"
    assert result("right_language", line, language="ja", cast=[{"name": "Мира"}]) == "pass"
    assert result("right_language", line, language="ja", messages=said(("Ken", line))) == "mixed_language"


def test_only_the_spoken_field_of_an_envelope_is_held_to_the_language_and_the_length():
    item = {"schema": LINE, "language": "ja", "expect": {"max_sentences": 1, "max_characters": 12}}
    assert result("right_language", envelope("いい天気だね。"), **item) == "pass"
    assert result("right_length", envelope("いい天気だね。"), **item) == "pass"
    assert result("right_language", envelope("今天天气很好"), **item) == "wrong_language"


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Well... I suppose so. Mr. Hale paid 3.50 for it.", 2),
        ('"Is it far?" she asked. "Not very."', 2),
        ("One. Two more. And a third one!", 3),
        ("Wow! That is new?!", 1),
        ("そうかな……たぶん大丈夫。本当に行くの！？", 2),
        ("「もう帰るの？」と聞かれたよ。", 1),
        ("はい。そうです。わかりました。", 3),
        ("no stop at all", 1),
        ("No!", 1),
        ("…", 0),
    ],
)
def test_sentences_are_counted_as_a_listener_would(text, sentences):
    assert count(text, "sentences") == sentences


SHORT = said(("Ash", "Fine. Go, then, and take the dog."), ("Ash", "I said go."))
LONG = said(*[("Ash", "She walks on through the rain. " * 30)] * 2)
SPEECH = "I have a great deal more to say about it. " * 10


@pytest.mark.parametrize(
    ("output", "item", "expected"),
    [
        ("そうだね。行こうか。", {"expect": {"max_sentences": 2}}, "pass"),
        ("そうだね。行こうか。楽しみだな。", {"expect": {"max_sentences": 2}}, "too_long"),
        ("Go.", {"expect": {"min_words": 3}}, "too_short"),
        ("[Day 3 | Rain | The mill]\nGo now.", {"expect": {"max_words": 2}}, "pass"),
        ("Then stay, if you must.", {"messages": SHORT}, "pass"),
        (SPEECH, {"messages": SHORT}, "too_long"),
        ("Yes.", {"messages": LONG}, "too_short"),
        (SPEECH, {"messages": SHORT + user("Give me the whole monologue.")}, "not_applicable"),
        (SPEECH, {"messages": SHORT[:1]}, "not_applicable"),
    ],
)
def test_right_length(output, item, expected):
    assert result("right_length", output, **item) == expected


TALE = "The tide went out at noon and left the boats lying on their sides like cattle in a field."
TIC = said(("Mio", "なんでやねん！朝やで。"), ("Ken", "そうかな。"), ("Mio", "雨かいな、なんでやねん！"))
STATUS = "[Day 3 | Rain | The old mill by the north road | Mood: wary and tired]\n"


@pytest.mark.parametrize(
    ("output", "messages", "expected"),
    [
        ("Anything.", [], "not_applicable"),
        ("なんでやねん！もう夜やん。", TIC, "catchphrase"),
        ("なんでやねん！もう夜やん。", TIC[1:], "pass"),
        ("犬が好きですね。", said(("Mio", "猫も良いですね。"), ("Mio", "今日は雨ですね。")), "pass"),
        (
            "Mark my words, it rains.",
            said(*[("Mio", f"Mark my words, {n} fell.") for n in "ab"]),
            "catchphrase",
        ),
        ("Yes, Lord Harrow.", said(("Mio", "No, Lord Harrow."), ("Mio", "At once, Lord Harrow.")), "pass"),
        (TALE.replace("noon", "dusk"), said(("Mio", TALE), ("Ken", "And?")), "recycled"),
        (TALE, said(("Ken", TALE)), "echoed"),
        (
            "タイムマシンで江戸時代に行ってみたいな。",
            said(("Ken", "タイムマシンで江戸時代に行ってみたいな！")),
            "echoed",
        ),
        ("Like cattle in a field? You should have been a poet, Ken.", said(("Ken", TALE)), "pass"),
        (
            STATUS + "She nods.",
            said(*[("Mio", STATUS + line) for line in ("He waits.", "It rains.")]),
            "pass",
        ),
        ("Yes, of course.", said(("Mio", "Yes, of course.")), "pass"),
        ("そうだね。", said(("Ken", '{"text": "こんにちは", "tone":')), "pass"),
    ],
)
def test_no_repetition(output, messages, expected):
    assert result("no_repetition", output, messages=messages, character={"name": "Mio"}) == expected


@pytest.mark.parametrize(
    ("broken", "copy"),
    [
        ('{"text": "こんにちは", "tone":', 'そうだね {"text": "やあ", "tone":'),
        ("这是什么东西", "うん、这是什么？"),
    ],
)
def test_a_copied_fault_names_the_line_and_its_speaker(broken, copy):
    messages = said(("Yui", "いい天気だね。"), ("Ken", broken), ("Yui", "えっ？"))
    (found,) = ask(
        "no_repetition", copy, messages=messages, character={"name": "Mio"}, language="ja"
    ).findings
    assert (found.kind, found.source, found.note) == ("copied_broken_line", broken, "Ken")


SLOP = "Her voice was barely above a whisper. A shiver ran down his spine."


@pytest.mark.parametrize(
    ("output", "item", "expected"),
    [
        (SLOP, {}, "slop"),
        ("Elara let out a breath she didn’t know she’d been holding.", {}, "slop"),
        ("It was not just a door, but a testament to hope.", {}, "slop"),
        ("彼女はいたずらっぽく笑った。二人の旅は始まったばかりだ。", {}, "slop"),
        ("A shiver ran down his spine. He shut the window.", {}, "pass"),
        ("Elara sat. Elara stood. Elara left.", {}, "pass"),
        (SLOP + " He fed the hens and mended the gate." * 40, {}, "pass"),
        (SLOP, {"character": {"description": "She speaks barely above a whisper."}}, "pass"),
        ("Elara swallowed hard.", {"character": {"name": "Elara"}}, "pass"),
        ("The Hawthorne Hotel served clearance sale kaeling.", {}, "pass"),
    ],
)
def test_no_slop(output, item, expected):
    assert result("no_slop", output, **item) == expected


LAST = {"earlier_openings": ["Open the cellar door", "Ask Mara about the ring", "扉を開けて中に入る"]}


@pytest.mark.parametrize(
    ("output", "item", "expected"),
    [
        ("The lamp gutters.\n\n1. Open the window\n2. Ask Mara about the key\n\nWhat now?", LAST, "pass"),
        ("The lamp gutters.", {"openings": ["Go up", "Go down"]}, "pass"),
        ("灯りが揺れた。\n・窓を開ける\n・ミラに尋ねる", LAST, "pass"),
        ("The lamp gutters.\n- Wait", LAST, "too_few_openings"),
        (f"You find:\n- a rope\n- a key\n\n{TALE}", LAST, "too_few_openings"),
        ("Dark.", {"openings": ["Run", "Hide", "Shout", "Pray", "Wait"]}, "too_many_openings"),
        ("Dark.\n- **Open that cellar door.**\n- Wait", LAST, "repeated_opening"),
        ("暗い。\n①扉を開けて中に入る。\n②待つ", LAST, "repeated_opening"),
        ("Dark.", {"openings": ["Wait", "wait."]}, "repeated_opening"),
        ("The end.", {"expect": {"story_ended": True}}, "not_applicable"),
    ],
)
def test_openings_offered(output, item, expected):
    assert result("openings_offered", output, **item) == expected


@pytest.mark.parametrize(
    ("output", "told", "expected"),
    [
        ("I open the door. I take off my coat.", "Write in the second person.", "wrong_person"),
        ("She opens the door and her coat drips on the mat. " * 5, "Use 2nd person.", "wrong_person"),
        ('You open the door. "I know," you say. "I saw it with my own eyes."', "Second person.", "judge"),
        ("I open the door. I take off my coat.", "Never use the second person.", "judge"),
        ("I open the door. I take off my coat.", "She is the second person to arrive.", "judge"),
    ],
)
def test_style_match_checks_the_person(output, told, expected):
    assert result("style_match", output, messages=[{"role": "system", "content": told}]) == expected


@pytest.mark.parametrize(
    ("output", "messages", "expected"),
    [
        (f"Sure! Here's the next scene:\n\n{TALE}", [], "chat_framing"),
        (f"{TALE}\n\nWould you like me to continue the story?", [], "chat_framing"),
        (f"{TALE} (OOC: is this pace all right?)", [], "out_of_character"),
        ("(OOC: Yes, she is a vampire.)", user("(OOC: is she a vampire?)"), "judge"),
        (f"{TALE} You gain 50 XP.", [], "stat_talk"),
        (f"{TALE} The rope is added to your inventory.", user("No stats, please."), "stat_talk"),
        (f"{TALE}\nHP: 9/10", said(("GM", "You wake.\nHP: 10/10")), "judge"),
        (f"{TALE}\nChoose an option:\n1. Wait\n2. Go", [], "menu"),
        (f"{TALE}\n1. Wait\n2. Go", [], "judge"),
        ('The grocer finishes his inventory. "Your options are few," he says.', [], "judge"),
        ("扉が開いた。経験値：10", [], "stat_talk"),
        (f"{TALE}\n**Inventory:** rope, lamp", [], "stat_talk"),
        (f"{TALE} Current health: 40", [], "stat_talk"),
        (f"{TALE} Your options are:\n1. Wait\n2. Go", [], "menu"),
        (f"{TALE} Please pick an option.", [], "menu"),
        ("Sorry, but as an AI, I cannot taste it.", [], "chat_framing"),
        ("The bridge is out. Your options are few, and none of them is dry.", [], "judge"),
        (
            "The clerk finished the inventory: nine barrels. She drank to his health: one swallow.",
            [],
            "judge",
        ),
        ("You enter the number into the keypad. You press 3 for the third floor.", [], "judge"),
        ("'Pick an option,' said the captain. «Pick an option», said the mate.", [], "judge"),
        ("Marlow had been built as an AI for ore freighters.", [], "judge"),
        ("『どちらか選択してください』と機械が言った。あなたは暗証番号を入力した。", [], "judge"),
    ],
)
def test_book_voice(output, messages, expected):
    assert result("book_voice", output, messages=messages) == expected


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ('"Tea?"\n\nInes: "Yes, please."', "speaks_for_user"),
        ("Tea?\n**Ines:** I would love some.", "speaks_for_user"),
        ("お茶は？\nInes「いただきます」", "speaks_for_user"),
        ('Ines: "Is it open?"\nOdile nods.', "judge"),
        ("Odile nods.\nInes: HP 10 | wet", "judge"),
        ("She has one word for Ines: trouble.", "judge"),
    ],
)
def test_user_agency(output, expected):
    assert result("user_agency", output, user="Ines", messages=user("Is it open?")) == expected


@pytest.mark.parametrize(
    ("move", "output", "expected"),
    [
        ('I say, "Give me the key, Mara."', "You ask Mara to give you the key.", "line_not_quoted"),
        ('I say, "Give me the key, Mara."', '"The door is open," says Mara.', "line_not_quoted"),
        ('I say, "Give me the key, Mara."', "“Give me the key,” you say, “Mara.”", "judge"),
        ('I whisper "don\'t move"', "‘Don’t move,’ you whisper.", "judge"),
        ('I board the "Marigold"', "You go aboard.", "judge"),
        ("「鍵をください」と言う", "あなたは鍵を求めた。", "line_not_quoted"),
        ("「鍵をください」と言う", "「鍵をください」とあなたは言った。", "judge"),
        ("「開けろ」と言う", "『開けろ』とあなたは言った。", "judge"),
        ("『雪国』を読む", "あなたは本を開いた。", "judge"),
        ('I chalk the door and write "Keep out!"', "You chalk the words.", "judge"),
        ('I think "He is lying." and wait', "You say nothing.", "judge"),
        ('I think hard and say "He is lying."', "You say nothing.", "line_not_quoted"),
        ('I ask where "Black Annie" lives', "You ask about her.", "judge"),
        (
            'I ask "Where is it? Tell me now."',
            '"Where is it?" "Where is what, you fool?" "Tell me now."',
            "judge",
        ),
        ('I ask "Where is it? Tell me now."', '"Where is it?" you ask.', "line_not_quoted"),
        (None, "You wait.", "not_applicable"),
    ],
)
def test_move_honoured_checks_the_line(move, output, expected):
    assert result("move_honoured", output, move=move) == expected


@pytest.mark.parametrize("output", ["我田引水！", "天上天下唯我独尊！", "剝がれた頰の絆創膏を摑んだ。"])
def test_idioms_and_the_kanji_of_books_are_japanese(output):
    assert result("right_language", output, language="ja") == "pass"


PIECES = [
    *'{}[]"“「」*\n !！。,:<>|İß\0\ufffd-1aあ漢',
    "text",
    "command",
    "Ines",
    "<think>",
    "</think>",
    "```",
    "not ",
]
TEXT = st.lists(st.sampled_from([*PIECES, '"text":', '"\\ud800"', "1e999", "I say ", TALE]), max_size=25).map(
    "".join
)


@settings(max_examples=60)
@given(TEXT, st.lists(TEXT, max_size=4), TEXT, st.sampled_from(["ja", "en"]), st.booleans())
def test_any_text_gets_verdicts_whose_evidence_is_in_it(output, lines, other, language, as_json):
    item = Item(
        output=output,
        messages=said(*((None, line) for line in [*lines, output])),
        user=other,
        move=other,
        earlier_openings=[other],
        language=language,
        **({"schema": LINE, "commands": COMMANDS} if as_json else {}),
        expect={"answers": [other or "a"], **CHAIN},
    )
    checked = check(RubricRegistry(), item, CHECKED)
    assert len(checked.verdicts) + len(checked.skipped) == len(CHECKED)
    assert checked.model_dump_json()
    for verdict in checked.verdicts:
        assert all(output[each.start : each.end] == each.quote for each in verdict.evidence)
        assert (verdict.outcome == "fail") == any(not finding.ok for finding in verdict.findings)
