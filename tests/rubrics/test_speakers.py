import pytest

from secondreader.datasets.records import Item
from secondreader.rubrics.text.speakers import own_speech
from secondreader.rubrics.text.voice import example_lines

CARD = {"name": "Doctor Hanne Brook", "description": "Hanne is a village surgeon. She is blunt. She drinks."}


def own(text, character=CARD):
    item = Item(character=character, user="Ivo", cast=[{"name": "Tilda"}], output=text)
    return [line.strip(".,!?'") for line in own_speech(item, text)]


@pytest.mark.parametrize(
    "text",
    [
        '"Mine," Hanne said. "Theirs," said Rolf.',
        '"Theirs!" Rolf shouted.\n\n"Mine," said Doctor Brook.',
        'Rolf said, "Theirs." Hanne said, "Mine."',
        'Hanne turned. "Mine." Rolf said, "Theirs."',
        "“Theirs,” the porter muttered.\n\n“Mine,” the surgeon said.",
        "'Theirs,' said Rolf.\n\n'Mine,' said Hanne.",
        '"Theirs," he said.\n\n"Mine," she said.',
        '"Theirs," you say.\n\n"Mine," I reply.',
        '"Theirs," Ivo said.\n\nShe shrugged. "Mine."',
        '"Theirs." Rolf\'s voice shook.\n\n"Mine."',
        'Tilda put down the tray. "Theirs."\n\nHanne frowned. "Mine."',
        'Tilda came in. "Theirs," she said.\n\n"Mine."',
        '*Tilda curtsies.* "Theirs."\n\n*Hanne nods.* "Mine."',
        "*Tilda curtsies.* Theirs!\n\n*Hanne nods.* Mine!",
        'Tilda came in. Hanne looked up.\n\n"Mine."\n\n"Theirs."',
        'Tilda: "Theirs."\nHanne: "Mine."',
        "**Tilda:** Theirs.\n**Hanne:** Mine.",
        '{{user}} says, "Theirs."\n\n{{char}} says, "Mine."',
    ],
)
def test_each_way_of_giving_a_line_to_someone_else(text):
    assert own(text) == ["Mine"]


@pytest.mark.parametrize(
    "text",
    [
        '"One."\n\n"Two."',
        '"One?" The word hissed out of her. "Two."',
        'The door slammed. "One." Rain fell. "Two."',
        'You sit down. "One."\n\nIvo nodded. She sighed. "Two."',
        'Hanne glared at Tilda. "One."\n\nTilda\'s cup rattled. "Two," she said.',
        'Tilda left.\n\nShe locked the door. "One."\n\nShe sat. "Two."',
        'Tilda waited.\n\nHanne sat. "One.\n\n"Two."',
        '[Ward 3 | Night]\n"One," she said.\nMood: grim\n"Two."',
    ],
)
def test_with_no_sign_of_another_speaker_every_line_is_the_characters(text):
    assert own(text) == ["One", "Two"]


def test_people_do_not_address_themselves():
    assert own('Tilda froze. "Sit down, Tilda."') == ["Sit down, Tilda"]
    assert own('Tilda ran in.\n\n"Come quickly, Doctor!"\n\n"Why?"') == ["Why"]


def test_a_card_with_no_name_may_be_anyone_but_the_user():
    assert own('"Mine," said Rolf. "Theirs," said Ivo.', {"description": "A porter."}) == ["Mine"]


def test_silence_is_not_the_same_as_only_others_speaking():
    assert own_speech(Item(character=CARD, output="x"), "She nods.") is None
    assert own('"Theirs," said Rolf.') == []


def test_someone_else_in_an_example_does_not_set_the_voice():
    card = CARD | {"examples": ['"It hurts," said Rolf.\n"Good," said {{char}}.']}
    assert example_lines(Item(character=card, output="x")) == ["Good,"]
