import json
from pathlib import Path

import pytest

from secondreader.datasets.errors import InputError

ATTACHED = "1720000000000_42.txt"


@pytest.fixture
def plan(roller):
    def plan(chat, extra=None, broken=False):
        lines = [
            {"name": "Ada", "mes": "Welcome.", "original_avatar": "Ada.png"},
            {"name": "Kit", "is_user": True, "mes": "Read this.", "extra": extra or {}},
            {"name": "Bo", "mes": "I have.", "original_avatar": "Bo.png", "extra": {"model": "m"}},
        ]
        texts = list(map(json.dumps, lines))
        texts[2:2] = ['{"name": "Kit", "mes": "Cut sho'] * broken
        Path("party.jsonl").write_text("\n".join(texts))
        saved = {"note_prompt": "It is snowing.", "scenario": "A mountain hut."}
        group = {"members": ["Ada.png", "Bo.png"], "chats": ["party"], "chat_metadata": saved}
        Path("group.json").write_text(json.dumps(group | {"generation_mode": 1}))
        Path(ATTACHED).write_text("The map is false.")
        Path("t.json").write_text(json.dumps({"story_string": "{{system}} {{scenario}}", "chat_start": ""}))
        presets = "presets: {own: {}, tavern: {file: t.json}}"
        return roller.plan(f"models: [openai:m]\n{presets}\ncases:\n  a:\n    chat: {chat}\n")

    return plan


def test_a_groups_file_and_attached_files_are_read_with_the_chat(plan):
    found = plan(f"[party.jsonl, group.json, {ATTACHED}]", {"file": {"url": f"/user/files/{ATTACHED}"}})
    for cell in found.cells:
        assert cell.draft.authors_note == "It is snowing."
        assert "A mountain hut." in cell.draft.character.description
        assert cell.draft.messages[-1].content == "The map is false.\n\nRead this."
    said = " ".join(found.warnings)
    assert "preset tavern: the group joins its members' cards" in said
    assert "under `chat`" not in said and "pictures" not in said


@pytest.mark.parametrize("picture", [{"image": "a.png"}, {"media": [{"url": "a.png", "type": "image"}]}])
def test_whatever_of_a_chat_is_not_sent_is_named(plan, picture):
    found = plan("party.jsonl", {"file": {"url": f"/user/files/{ATTACHED}"}, **picture}, broken=True)
    for words in ("line 3 of its chat", ATTACHED, "pictures are not sent", "group's settings are not used"):
        assert sum(each.startswith("case a: ") and words in each for each in found.warnings) == 1


@pytest.mark.parametrize(
    ("chat", "said"),
    [
        ("[party.jsonl, party.jsonl]", "neither a group's file nor an attached file"),
        ("[party.jsonl, gone.json]", "gone.json"),
        ("[group.json]", "holds no reply"),
        ("[turns.yaml, group.json]", "takes no other files"),
    ],
)
def test_files_that_do_not_go_with_a_chat_are_refused(plan, chat, said):
    with pytest.raises(InputError, match=said):
        plan(chat)
