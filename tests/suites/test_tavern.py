import json
import re
import shutil
from pathlib import Path

import pytest

from secondreader.datasets.errors import ConflictError, InputError, TooLargeError
from secondreader.datasets.formats.tavern.macros import Macros
from secondreader.suites.reading import FOLDER
from support import tavern
from support.needs import shared_file
from support.tavern import SYSTEM, chat_preset, context, instruct, prompt, save

SENT = json.loads(Path(__file__).with_name("sillytavern_sent.json").read_text(encoding="utf-8"))
ODILE = "{user: Kit, character: {name: Odile, description: An innkeeper.}, history: [Kit: Hello.]}"
PLAIN = [prompt("main", "Be {{char}}."), *tavern.PROMPTS[3:11]]


def suite(preset, case=ODILE, model="openai:m", rolls=1):
    return f"models: [{model}]\nrolls: {rolls}\npresets:\n  p: {preset}\ncases:\n  a: {case}\n"


def text_files():
    return ", ".join([save("i.json", instruct()), save("c.json", context()), save("s.json", SYSTEM)])


def samples(*names):
    for name in names:
        shutil.copy(shared_file(f"samples/{name}"), ".")
    return ", ".join(Path(name).name for name in names)


@pytest.mark.parametrize("name", tavern.SCENARIOS)
def test_the_prompt_is_the_one_that_sillytavern_itself_sent(roller, name):
    (request,) = roller.requests(tavern.suite_of(tavern.SCENARIOS[name]))
    assert tavern.prompt_in(request) == SENT[name]


def test_the_default_chat_completion_preset_sends_its_prompts(roller):
    preset = json.loads(shared_file("samples/preset/openai_Default.json").read_text(encoding="utf-8"))
    main, closing = (preset["prompts"][index] for index in (0, 3))
    closing["content"] = "Keep {{char}} brief."
    text = suite(f"{{file: {save('p.json', preset)}}}")
    (request,) = roller.requests(text)
    assert [(each["role"], each["content"]) for each in request.pop("messages")] == [
        ("system", main["content"].replace("{{char}}", "Odile").replace("{{user}}", "Kit")),
        ("system", "An innkeeper."),
        ("system", preset["new_chat_prompt"]),
        ("user", "Hello."),
        ("system", "Keep Odile brief."),
    ]
    sampled = {"temperature": 1, "top_p": 1, "frequency_penalty": 0, "presence_penalty": 0}
    assert request == {"model": "m", "max_tokens": 300} | sampled
    assert roller.plan(text).warnings == []


def test_the_shipped_templates_and_system_prompt_make_a_text_completion(roller):
    names = ("instruct_ChatML", "context_ChatML", "sysprompt_Roleplay_Immersive")
    files = samples(*(f"st_templates/{name}.json" for name in names))
    system = json.loads(Path(f"{names[2]}.json").read_text(encoding="utf-8"))["content"]
    (request,) = roller.requests(suite(f"{{file: [{files}]}}"))
    assert request["prompt"] == (
        f"<|im_start|>system\n{system.replace('{{char}}', 'Odile').replace('{{user}}', 'Kit')}\n"
        "An innkeeper.<|im_end|>\n<|im_start|>user\nKit: Hello.<|im_end|>\n<|im_start|>assistant\nOdile:"
    )
    assert request["stop"][:2] == ["\nKit:", "\n<|im_end|>"]


def test_two_prompts_and_two_samplers_are_four_presets_and_each_item_records_what_was_sent(roller):
    save("Long.json", SYSTEM | {"content": "Write at length."})
    for name, temperature in (("Cool", 0.5), ("Warm", 1.2)):
        save(f"{name}.json", {"temp": temperature, "top_p": 1, "genamt": 90, "max_length": 4096})
    text = suite(f"{{file: [{text_files()}], vary: [[s.json, Long.json], [Cool.json, Warm.json]]}}")
    roller.roll(text, judge=None)
    items = roller.items()
    assert [each["preset"] for each in items] == ["p+s+Cool", "p+s+Warm", "p+Long+Cool", "p+Long+Warm"]
    sent = [call.body for call in roller.server.calls]
    assert sent == roller.requests(text)
    assert [(each["prompt"], each["settings"]["stop"]) for each in items] == [
        (b["prompt"], b["stop"]) for b in sent
    ]
    assert [("at length" in each["prompt"], each["temperature"], each["max_tokens"]) for each in sent] == [
        (long, temperature, 90) for long in (False, True) for temperature in (0.5, 1.2)
    ]
    assert items[0]["messages"][0] == {"role": "system", "content": "Write Odile tersely."}
    assert list(roller.drafts(text, presets=["Warm"])) == ["a-m-p+s+Warm-1", "a-m-p+Long+Warm-1"]

    assert roller.roll(text, judge=None, resume=True).new_items == 0
    save("i.json", instruct(input_suffix="\n"))
    with pytest.raises(ConflictError, match="with other prompts"):
        roller.roll(text, judge=None, resume=True)


def test_a_choice_may_be_any_keys_of_a_preset(roller):
    choices = "[{cool: {temperature: 0.5}, dry: {extra: {dry_multiplier: 0.8}}}]"
    cool, dry = roller.requests(suite(f"{{temperature: 1, extra: {{mine: 1}}, vary: {choices}}}"))
    assert (cool["temperature"], dry["temperature"], dry["mine"], dry["dry_multiplier"]) == (0.5, 1, 1, 0.8)


def test_a_master_export_is_its_sections_and_a_later_file_replaces_one(roller):
    sections = {"instruct": instruct(), "context": context(), "sysprompt": SYSTEM | {"content": "Old."}}
    save("m.json", sections | {"preset": {"temp": 0.7, "top_p": 0.9}, "srw": {"value": "She", "show": True}})
    roller.server.script = lambda call: "nods."
    roller.roll(suite(f"{{file: [m.json, {save('s.json', SYSTEM)}]}}"), judge=None)
    (item,) = roller.items()
    assert item["prompt"].startswith("Write Odile tersely.") and item["prompt"].endswith(
        "<turn model>\nShe\n"
    )
    assert (item["output"], item["settings"]["temperature"]) == ("She nods.", 0.7)


def test_a_card_that_hides_the_difference_between_two_prompts_is_pointed_out(roller):
    save("card.json", {"name": "Odile", "first_mes": "Hm.", "system_prompt": "Be the card."})
    save("Long.json", SYSTEM | {"content": "Write at length."})
    keys = f"file: [{text_files()}], vary: [[s.json, Long.json]]"
    (warning,) = roller.plan(suite(f"{{{keys}}}", "{card: card.json}")).warnings
    assert "same request: p+s and p+Long" in warning and "card_prompts: false" in warning
    assert roller.plan(suite(f"{{{keys}, card_prompts: false}}", "{card: card.json}")).warnings == []


def test_what_cannot_be_replayed_is_named_and_no_secret_is_kept(roller):
    prompts = [prompt("main", "It is {{time}}. {{getglobalvar::mood}}"), *PLAIN[-1:]]
    saved = chat_preset(prompts, min_p=0.1, assistant_prefill="So", reasoning_effort="high")
    saved["prompt_order"][1]["order"].append({"identifier": "charDescription", "enabled": False})
    saved |= {"extensions": {"regex_scripts": [{}]}, "proxy_password": "hunter2"}
    save("p.json", saved | {"custom_include_body": "api_key: hunter2\ntop_k: 20"})
    save("lore.json", {"entries": {"0": tavern.entry(0, "Maybe.", 0, probability=50)}})
    text = suite("{file: p.json}", ODILE.replace("{user", "{lorebook: lore.json, user"))
    said = "\n".join(roller.plan(text).warnings)
    for name in (
        "{{time}}",
        "{{getglobalvar::mood}}",
        "min_p",
        "prefill",
        "reasoning_effort",
        "regex_scripts",
    ):
        assert name in said
    assert "api_key" in said and "a chance" in said and "no place for the description" in said
    assert roller.server.calls == []
    roller.roll(text, judge=None)
    assert "hunter2" not in json.dumps([roller.items(), roller.server.calls[0].body])
    assert roller.server.calls[0].body["top_k"] == 20


@pytest.mark.parametrize("kind", ["chat", "text"])
def test_examples_go_first_and_then_the_oldest_turns(roller, kind):
    files = save("p.json", chat_preset(PLAIN)) if kind == "chat" else text_files()
    turns = ", ".join(f"{('Kit', 'Odile')[n % 2]}: Turn {n} {'of many words ' * 10}" for n in range(41))
    character = f"{{name: Odile, examples: [A sample {'line ' * 60}]}}"
    case = f"{{user: Kit, character: {character}, authors_note: Noted., history: [{turns}],"
    case += " variants: [900, full]}"
    text = suite(f"{{file: [{files}], max_tokens: 100}}", case)
    cut, full = map(json.dumps, roller.requests(text))
    assert all(words in full for words in ("A sample", "Turn 0 "))
    assert "A sample" not in cut and "Noted." in cut
    kept = [n for n in range(41) if f"Turn {n} " in cut]
    assert 10 < len(kept) < 20 and kept == list(range(41 - len(kept), 41))
    assert len(roller.drafts(text)["a-900-m-p-1"].messages) == len(kept) + 1
    assert f"case a.900: only the last {len(kept)} of 41 turns" in "".join(roller.plan(text).warnings)
    with pytest.raises(InputError, match="context of 110 tokens, which cannot hold"):
        roller.plan(suite(f"{{file: [{files}], max_tokens: 100, context_size: 110}}"))


def test_lore_beyond_its_share_is_left_out_and_the_item_says_so(roller):
    entries = [tavern.entry(n, f"Entry {n} " + "word " * 150, 0, constant=True, order=n) for n in range(2)]
    save("lore.json", {"entries": entries})
    case = ODILE.replace("{user", "{lorebook: lore.json, facts: [It rains.], user")
    text = suite(f"{{file: {save('p.json', chat_preset(PLAIN))}, context_size: 1200}}", case)
    sent = json.dumps(roller.requests(text))
    assert "Entry 1" in sent and "Entry 0" not in sent and "It rains." in sent
    assert [each.shown for each in roller.drafts(text)["a-m-p-1"].lore] == [False, True]


def test_a_cast_is_a_group_chat_and_so_is_banter(roller):
    save(
        "p.json", chat_preset(PLAIN, new_group_chat_prompt="With {{group}}", group_nudge_prompt="As {{char}}")
    )
    case = "{user: Kit, character: {name: Ada}, cast: [{name: Bo, description: Unsent.}],"
    case += " history: [Bo: Hi., Kit: Yo.]}"
    (request,) = roller.requests(suite("{file: p.json}", case))
    assert [each["content"] for each in request["messages"]] == [
        "Be Ada.",
        "With Ada, Bo",
        "Bo: Hi.",
        "Yo.",
        "As Ada",
    ]
    roller.roll(
        suite(f"{{file: [{text_files()}]}}", "{cast: [name: Ada, name: Bo], topics: [tea]}"),
        judge=None,
        turns=2,
    )
    second = roller.server.calls[1].body
    assert "Ada: This is reply" in second["prompt"] and "The topic is: tea" in second["prompt"]
    assert second["prompt"].endswith("<turn model>\nBo:") and "\nAda:" in second["stop"]


def test_a_persona_goes_where_its_backup_says(roller):
    about = {"description": "A surveyor.", "position": 4, "depth": 0, "role": 1}
    save("me.json", {"personas": {"k.png": "Kit"}, "persona_descriptions": {"k.png": about}})
    case = ODILE.replace("{user", "{persona_file: me.json, user")
    (request,) = roller.requests(suite(f"{{file: {save('p.json', chat_preset(PLAIN))}}}", case))
    assert [each["content"] for each in request["messages"][1:]] == [
        "An innkeeper.",
        "[Begin]",
        "Hello.",
        "A surveyor.",
    ]


def test_random_picks_differ_by_roll_and_not_by_preset(roller):
    pick = "{{random:" + ",".join(map(str, range(1000))) + "}}"
    save("a.json", chat_preset([prompt("main", pick), *PLAIN[1:]]))
    save("b.json", chat_preset([prompt("main", pick), prompt("other", "{{roll:2d6}}"), *PLAIN[1:]]))
    picks = [
        each["messages"][0]["content"]
        for each in roller.requests(suite("{vary: [[a.json, b.json]]}", rolls=3))
    ]
    assert picks[:3] == picks[3:] and len(set(picks)) == 3


@pytest.mark.parametrize(
    ("model", "sent", "unsent"),
    [
        (
            "llamacpp:m",
            {"repeat_last_n": 512, "samplers": ["dry", "temperature"], "mirostat": 2},
            "sampler_order",
        ),
        ("koboldcpp:m", {"rep_pen_range": 512, "sampler_order": [6, 5], "mirostat_mode": 2}, "samplers"),
    ],
)
def test_a_server_with_known_names_gets_the_rarer_samplers(roller, model, sent, unsent):
    saved = {"temp": 1, "rep_pen": 1.1, "rep_pen_range": 512, "samplers": ["dry", "temperature"]}
    saved |= {"sampler_order": [6, 5], "mirostat_mode": 2, "dynatemp": True, "min_temp": 0.5, "max_temp": 2.5}
    saved |= {
        "dry_multiplier": 0.8,
        "dry_base": 1.5,
        "dry_sequence_breakers": '["\\n"]',
        "xtc_threshold": 0.1,
    }
    (request,) = roller.requests(suite(f"{{file: {save('p.json', saved)}}}", model=model))
    sent = sent | {"temperature": 1.5, "dynatemp_range": 1, "dry_base": 1.5, "dry_sequence_breakers": ["\n"]}
    assert request.items() >= sent.items() and not request.keys() & {unsent, "xtc_threshold"}


def test_a_number_saved_as_text_is_that_number_and_any_other_value_is_named(roller):
    saved = {"temp": "0.7", "top_p": "1", "min_p": "n/a", "genamt": "90", "eta_cutoff": "0"}
    text = suite(f"{{file: {save('p.json', saved)}}}")
    assert roller.requests(text)[0].items() >= {"temperature": 0.7, "max_tokens": 90}.items()
    assert roller.plan(text).warnings == ["preset p: these saved settings are not sent: min_p."]


@pytest.mark.parametrize("name", ["roleplay", "narrator", "banter"])
def test_a_bundled_suite_rolls_under_a_chat_completion_preset(roller, name):
    for file in FOLDER.glob(f"{name}*.yaml"):
        shutil.copy(file, ".")
    own = f"\npresets:\n  p: {{file: {save('p.json', chat_preset())}}}\n"
    text = re.sub(r"\npresets:.*\n(?:[ #].*\n)*", own, Path(f"{name}.yaml").read_text(encoding="utf-8"))
    plan = roller.plan(text, models=["openai:m"], rolls=1)
    for roll in plan.rolls:
        item, messages, *_ = roll.replayed()
        sent = "\n".join(each["content"] for each in messages)
        assert "{{" not in sent and all(
            fact in sent for fact in [*item.facts, *item.promises, item.move or ""]
        )
    assert not [each for each in plan.warnings if "no place" in each]


def test_a_system_prompt_alone_replaces_the_usual_one(roller):
    text = suite(f"{{file: {save('s.json', SYSTEM)}}}")
    assert roller.requests(text)[0]["messages"][0]["content"].startswith("Write Odile tersely.\n\n## Odile")
    assert "not laid out as SillyTavern's" in roller.plan(text).warnings[0]


def test_files_from_before_the_prompt_manager_and_the_managers_own_export_are_read(roller):
    save(
        "old.json", {"main_prompt": "Be {{char}}.", "jailbreak_prompt": "End.", "temperature": 1, "top_p": 1}
    )
    order = [{"identifier": name, "enabled": True} for name in ("chatHistory", "main")]
    save("new.json", {"version": 1, "type": "full", "data": {"prompts": PLAIN, "prompt_order": order}})
    old, new = (
        [m["content"] for m in each["messages"]]
        for each in roller.requests(suite("{vary: [[old.json, new.json]]}"))
    )
    assert (old[0], old[-1], new[1:3]) == ("Be Odile.", "End.", ["Hello.", "Be Odile."])


@pytest.mark.parametrize(
    ("preset", "said"),
    [
        ("{file: [p.json, i.json]}", "uses one or the other"),
        ("{file: [s.json, s.json]}", "list them under `vary`"),
        ("{file: i.json, format: chatml}", "no use beside the templates"),
        ("{file: card.json}", "it is this: character card"),
        ("{file: broken.json}", "`story_string` cannot be read as a template"),
        ("{file: deep.json}", "`story_string` cannot be read as a template"),
        ("{file: odd.json}", "`prompts[0].content`"),
        ("{file: cut.json}", "cut.json, line 1"),
        ("{vary: [s.json, i.json]}", "should be a line of choices"),
        ("{vary: [[s.json, a/s.json]]}", "two files of one name"),
        ("{vary: [[s.json, absent.json]]}", "absent.json"),
        ("{vary: [{hot: {temprature: 2}}]}", "did you mean 'temperature'"),
        (f"{{vary: [{'[s.json, i.json], ' * 10}]}}", "more than 1,000 combinations"),
        ("{context_size: 4096}", "a variant such as 4k"),
    ],
)
def test_a_mistake_is_refused_with_its_line(roller, preset, said):
    text_files()
    save("p.json", chat_preset())
    save("card.json", tavern.CARD)
    save("broken.json", context(story_string="{{#if system}}"))
    save("deep.json", context(story_string="{{#if system}}" * 2000))
    save("odd.json", chat_preset([prompt("main", ["a list"])]))
    Path("cut.json").write_text(json.dumps(SYSTEM)[:-5])
    with pytest.raises(InputError, match="line 4") as refused:
        roller.plan(suite(preset))
    assert said in str(refused.value)


def test_templates_are_refused_for_a_model_that_takes_only_chat(roller):
    with pytest.raises(InputError, match="takes only chat completions"):
        roller.plan(suite(f"{{file: [{text_files()}]}}", model="anthropic:m"))


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("{{CHAR}} and <user>{{newline}}{{noop}}", "Ada and Kit\n"),
        ("{{setvar::a::{{char}}}}{{addvar::a::!}}{{getvar::a}}{{incvar::n}}{{incvar::n}}", "Ada!12"),
        ("a\n\n{{// of {{char}} }}{{trim}}\nb", "ab"),
        ('{{pick::x}}{{roll:1d1+2}}{"a": {"b": 1}} {{open', 'x3{"a": {"b": 1}} {{open'),
        ("{{if mood}}{{date}}{{/if}}", "{{if mood}}{{date}}{{/if}}"),
    ],
)
def test_macros(text, filled):
    assert Macros({"char": "Ada", "user": "Kit"}, seed="1").fill(text) == filled


def test_macros_cannot_grow_without_limit():
    with pytest.raises(TooLargeError):
        Macros({}).fill("{{setvar::a::x}}" + "{{addvar::a::{{getvar::a}}}}" * 60)
