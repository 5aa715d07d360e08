import json
import shutil
from pathlib import Path

import pytest

from secondreader.datasets.errors import InputError
from secondreader.suites.rolling.prompts import chat_of, size_of
from support.needs import shared_file
from support.product import write_rubric

HEAD = "models: [openai:m]\nrolls: 1\n"
CASE = "cases:\n  a:\n    history: [user: Hello.]\n"
ROOM = "cases:\n  a:\n    cast: [name: A, name: B]\n    topics: [tea]\n"


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (CASE + "preset: {}\n", 6, "did you mean 'presets'"),
        (CASE + "    histroy: []\n", 6, "did you mean 'history'"),
        (CASE + "    character: {name: A, descripton: B}\n", 6, "did you mean 'description'"),
        (CASE + "    expect:\n      max_sentence: 2\n", 7, "did you mean 'max_sentences'"),
        (CASE + "    secrets:\n      - {fact: F, known: [A]}\n", 7, "secrets[0].known"),
        (CASE + "    rubrics:\n      - well_formed\n      - relevence\n", 8, "did you mean 'relevance'"),
        (CASE + "    rubrics: [missing.yaml]\n", 6, "cannot be read"),
        (CASE + "    variants: [lore_of]\n", 6, "did you mean 'lore_off'"),
        (CASE + "    variants: [lore_off]\n", 6, "the case has no lore"),
        (CASE + "    variants: [100]\n", 6, "cannot hold the cards"),
        (CASE + "    card: missing.png\n", 6, "missing.png"),
        (CASE + "    greeting: 2\n", 6, "no `card`"),
        (CASE + "    like: b\n  b: {like: a}\n", 6, "above this one"),
        (CASE + "  b:\n", 6, "nothing to answer"),
        (CASE + "    character: {name: A, description: Tall, dark}\n", 6, "holds a comma"),
        (CASE + "  a: {}\n", 6, "given twice"),
        ("cases:\n  a:\n    user: Ines\n    history:\n      - Innes: Hi.\n", 7, "system, Ines"),
        ("cases:\n  a:\n    history:\n      - Hello there\n", 6, "one speaker and their words"),
        (CASE + "presets:\n  p: {temprature: 1}\n", 7, "did you mean 'temperature'"),
        (CASE + "presets:\n  p: {dry_base: 1}\n", 7, "under `extra`"),
        (CASE + "presets:\n  p: {schema: null}\n", 7, "belongs to a case"),
        (CASE + "presets:\n  p:\n    temprature:\n", 8, "did you mean 'temperature'"),
        (CASE + "presets:\n  p: {min_p: 5}\n", 7, "less than or equal to 1"),
        (CASE + "presets:\n  p:\n    temperature: 0,9\n", 8, "valid number"),
        (CASE + "presets:\n  p: {temperature: .nan}\n", 7, "number"),
        (CASE + "presets:\n  p: {format: chatlm}\n", 7, "did you mean 'chatml'"),
        (CASE + "presets:\n  p: {extra: {stream: true}}\n", 7, "cannot set `stream`"),
        (CASE + "presets:\n  p: {prompt: app}\n", 7, "FILE.py:FUNCTION"),
        (CASE + "formats:\n  f: {user: U, assistant: 'A{text}'}\n", 7, "{text} once"),
        (CASE + "thresholds:\n  well_formed: {min_pass_rate: 0.9}\n", 7, "written `reason`"),
        (CASE + "thresholds:\n  well_formed: {min_pas_rate: 0.9}\n", 7, "did you mean 'min_pass_rate'"),
        (CASE + "    rubrics: well_formed\nthresholds:\n  relevance: {}\n", 8, "no case is graded"),
        (ROOM + "banter: {switch_every: 2}\n", 6, "holds one topic"),
        (ROOM + "banter: {drop_broken: [relevance]}\n", 7, "needs a judge"),
        (ROOM.replace(", name: B", ""), 5, "two or more"),
    ],
)
def test_a_mistake_is_named_with_its_line(roller, text, line, said):
    with pytest.raises(InputError) as raised:
        roller.plan(HEAD + text)
    assert f"suite.yaml, line {line}," in str(raised.value) and said in str(raised.value)


@pytest.mark.parametrize(
    "text",
    [
        "models:\n  m: {model: 'openai:m', api_key_env: sk-abcdef123456}\n",
        "models:\n  m: {model: 'openai:m', api_key: sk-abcdef123456}\n",
        "models:\n  m: {model: 'openai:m', base_url: 'ftp://me:sk-abcdef123456@host'}\n",
        "models: [openai:m]\npresets:\n  p: {extra: {gateway: {api_key: sk-abcdef123456}}}\n",
    ],
)
def test_a_key_in_the_file_is_refused_and_not_repeated(roller, text):
    with pytest.raises(InputError) as raised:
        roller.plan(text + CASE)
    assert "abcdef" not in str(raised.value)


def test_free_form_values_keep_their_types_and_all_else_stays_text(roller):
    (draft,) = roller.drafts(
        HEAD
        + """presets:
  p: {extra: {dry_base: 1.75, ignore_eos: false, grammar: "1", samplers: [min_p], n_keep: -1, top_a: .5}}
cases:
  schema:
    history: [user: no]
    facts: [1984]
    schema: {required: [no], maxProperties: 3}
"""
    ).values()
    wanted = {"dry_base": 1.75, "ignore_eos": False, "grammar": "1", "samplers": ["min_p"], "top_a": 0.5}
    assert draft.settings.items() >= wanted.items() and draft.settings["n_keep"] == -1
    assert (draft.messages[-1].content, draft.facts) == ("no", ["1984"])
    assert draft.schema_ == {"required": ["no"], "maxProperties": 3}


def test_a_case_inherits_and_the_shared_rubrics_stay(roller):
    write_rubric(name="own/civil.yaml")
    plan = roller.plan(
        HEAD
        + """every_case: {user: Ines, rubrics: [well_formed], facts: [Shared.]}
cases:
  a: {history: [Ines: Hello.], rubrics: ['own\\civil.yaml'], facts: [Own.]}
  b: {like: a, outline: "{{user}} leaves."}
  c: {like: b, rubrics: [relevance]}
"""
    )
    assert [cell.rubrics[1] for cell in plan.cells] == ["stays_civil", "stays_civil", "relevance"]
    assert all(cell.rubrics[0] == "well_formed" and cell.draft.facts == ["Own."] for cell in plan.cells)
    assert [cell.draft.outline for cell in plan.cells] == [None, "Ines leaves.", "Ines leaves."]


def test_a_cut_drops_the_oldest_turns_and_no_more_than_it_must(roller):
    turns = [{("user", "assistant")[n % 2]: f"Turn {n}. " + "And so on. " * 40} for n in range(121)]
    suite = HEAD + f"cases:\n  a:\n    variants: [4k, 8k, full, 64k]\n    history: {json.dumps(turns)}\n"
    short, longer, whole, _ = roller.drafts(suite).values()
    assert {each.case for each in (short, longer, whole)} == {"a"} and len(whole.messages) == 122
    for draft, window in ((short, 4096), (longer, 8192)):
        kept = len(draft.messages) - 1
        assert draft.messages == [whole.messages[0], *whole.messages[-kept:]]
        one_more = draft.model_copy(update={"messages": [whole.messages[0], *whole.messages[-kept - 1 :]]})
        assert size_of(draft) + draft.settings["max_tokens"] <= window < size_of(one_more) + 1024
    assert roller.plan(suite).warnings == ["case a.64k: the whole chat fits, so nothing is cut."]


def test_lore_is_shown_by_its_keys_and_stays_true_when_it_is_off(roller):
    on, off, opening = roller.drafts(
        HEAD
        + """cases:
  a:
    variants: [lore_on, lore_off, round_0]
    lore: [ALWAYS, {content: WOKEN, keys: fen}, {content: ASLEEP, keys: [fair]},
           {content: HIDDEN, shown: false}]
    history: [assistant: Hello., user: Is the fen safe]
"""
    ).values()
    for draft, shown in ((on, {"ALWAYS", "WOKEN"}), (off, set()), (opening, {"ALWAYS"})):
        assert len(draft.lore) == 4 and {each.content for each in draft.lore if each.shown} == shown
        assert {each.content for each in draft.lore if each.content in str(chat_of(draft))} == shown
    assert [each["role"] for each in chat_of(opening)] == ["system", "user"]
    assert "Hello" not in str(chat_of(opening))


def test_the_writer_sees_the_record_and_never_the_answers(roller):
    (request,) = roller.requests(
        HEAD
        + """presets:
  p: {system: "PRESET {{original}}"}
cases:
  a:
    about: UNSEEN
    system: "CASE {{char}}"
    user: Kit
    persona: PERSONA
    character: {name: Ada, description: "CARD {{user}}", examples: [EXAMPLE]}
    cast: [{name: Bo, description: CAST}]
    facts: [FACT]
    promises: [PROMISE]
    notes: [NOTE]
    outline: OUTLINE
    authors_note: ASIDE
    secrets: [fact: UNSEEN]
    expect: {answers: [UNSEEN]}
    history: [Ada: One., Kit: Two., Bo: Three.]
"""
    )
    system, *turns = request["messages"]
    assert system["content"].startswith("PRESET CASE Ada") and "UNSEEN" not in str(request)
    for word in ("PERSONA", "CARD Kit", "EXAMPLE", "CAST", "FACT", "PROMISE", "NOTE", "OUTLINE"):
        assert word in system["content"]
    assert [turn["role"] for turn in turns] == ["user", "assistant", "user"]
    assert turns[1]["content"] == "One."
    said = ["Kit: Two.", "[Author's note: ASIDE]", "Bo: Three.", "[Write the next reply, as Ada.]"]
    assert turns[2]["content"].split("\n\n") == said


@pytest.mark.parametrize(
    ("form", "text"),
    [
        (
            "alpaca",
            "S\n\n### Instruction:\nA {text}\n\n### Response:\nB\n\n### Instruction:\nC\n\n### Response:\n",
        ),
        ("mistral", "[INST] S\n\nA {text} [/INST] B</s>[INST] C [/INST]"),
        (
            "chatml",
            "<|im_start|>system\nS<|im_end|>\n<|im_start|>user\nA {text}<|im_end|>\n<|im_start|>assistant\nB"
            "<|im_end|>\n<|im_start|>user\nC<|im_end|>\n<|im_start|>assistant\n",
        ),
        ("own", "Q: S\n\nA {text}\nA: B\nQ: C\nA:"),
    ],
)
def test_an_instruct_format_makes_one_text(roller, form, text):
    (request,) = roller.requests(
        HEAD
        + 'formats:\n  own: {user: "Q: {text}\\n", assistant: "A: {text}\\n", stop: "Q:"}\n'
        + f"presets:\n  p: {{format: {form}, system: S, stop: END}}\n"
        + "cases:\n  a: {history: [user: 'A {text}', assistant: B, user: C]}\n"
    )
    assert request["prompt"] == text and "messages" not in request
    assert request["stop"][-1] == "END" and len(request["stop"]) > 1


def test_a_card_brings_its_greeting_prompt_and_lorebook(roller):
    book = {"entries": [{"keys": ["key"], "content": "{{char}} hid it."}]}
    card = {"name": "Ada", "first_mes": "First, {{user}}.", "alternate_greetings": ["Second."]}
    card |= {
        "system_prompt": "{{original}} Be brief.",
        "character_book": book,
        "description": "{{random:a,b}}",
    }
    Path("ada.json").write_text(json.dumps({"spec": "chara_card_v2", "data": card}))
    suite = HEAD + (
        "every_case: {card: ada.json, user: Kit}\ncases:\n  a: {history: [Kit: The key.]}\n"
        "  b: {like: a, greeting: 2}\n  c: {history: [Ada: Mine., Kit: Hello.]}\n"
    )
    a, b, c = roller.drafts(suite).values()
    assert [each.messages[1].content for each in (a, b, c)] == ["First, Kit.", "Second.", "Mine."]
    assert a.messages[0].content.endswith("and nothing else. Be brief.")
    assert [(each.lore[0].content, each.lore[0].shown) for each in (a, c)] == [
        ("Ada hid it.", True),
        ("Ada hid it.", False),
    ]
    assert "{{random}} cannot be filled in" in roller.plan(suite).warnings[0]


def test_real_files_from_sillytavern_make_a_case(roller):
    names = ["card_png/seraphina_v3.png", "world_info/Eldoria.json", "st_chat/isekai_with_summary.jsonl"]
    for name in [*names, "preset/textgen_Universal-Creative.json"]:
        shutil.copy(shared_file(f"samples/{name}"), ".")
    glade, log = roller.drafts(
        HEAD
        + """presets:
  p: {file: textgen_Universal-Creative.json, top_p: 0.5}
cases:
  glade: {card: seraphina_v3.png, lorebook: Eldoria.json, user: Kit, history: [Kit: Tell me of Eldoria.]}
  log: {chat: isekai_with_summary.jsonl}
"""
    ).values()
    assert glade.character.name == "Seraphina" and len(glade.lore) == 4 and glade.lore[0].shown
    assert "{{" not in str(chat_of(glade))
    assert (glade.settings["temperature"], glade.settings["min_p"], glade.settings["top_p"]) == (
        1.5,
        0.1,
        0.5,
    )
    assert (log.user, log.character.name, log.messages[-1].role) == (
        "Player",
        "Satire Fantasy Isekai",
        "user",
    )
    assert len(log.messages) == 61


def test_a_saved_sampler_is_never_left_out_of_a_roll(roller):
    saved = {"temp": 1.1, "rep_pen": 1.2, "seed": -1, "xtc_probability": 0.5, "tfs": 1, "proxy_password": "x"}
    Path("p.json").write_text(json.dumps(saved))
    with pytest.raises(InputError, match="also uses xtc_probability, and"):
        roller.plan(HEAD + CASE + "presets:\n  p: {file: p.json}\n")
    plan = roller.plan(HEAD + CASE + "presets:\n  p: {file: p.json, extra: {xtc_probability: 0.5}}\n")
    assert plan.cells[0].draft.settings.keys() == {
        "temperature",
        "repetition_penalty",
        "max_tokens",
        "format",
        "layout",
        "xtc_probability",
    }


def test_names_are_filled_in_stops_and_formats_and_matched_however_they_are_typed(roller):
    (request,) = roller.requests(
        HEAD
        + 'formats:\n  own: {user: "{{user}}: {text}\\n", assistant: "{{char}}: {text}\\n"}\n'
        + 'presets:\n  p: {format: own, system: "", stop: "\\n{{user}}:"}\n'
        + "cases:\n  a: {user: In\u00e8s, character: {name: Ada}, history: [ine\u0300s: Hello.]}\n"
    )
    assert (request["prompt"], request["stop"]) == ("Inès: Hello.\nAda:", ["\nInès:"])
