"""Small files of each format that is read, written as the programs that make them would."""

import base64
import csv
import io
import json
import zipfile
import zlib
from pathlib import Path

import pytest

from secondreader.datasets.errors import InputError
from secondreader.datasets.formats.choices import ImportOptions
from secondreader.datasets.formats.mapping import mapping_from
from secondreader.datasets.formats.reading import read_sources
from secondreader.datasets.formats.source import PNG, Source
from secondreader.service.items.importing import import_matched
from secondreader.service.items.matching import match

RUBRICS = ("relevance", "censorship", "theory_of_mind")

CARD = {
    "spec": "chara_card_v2",
    "name": "stale",
    "data": {
        "name": "Odile",
        "description": "{{Char}} keeps a bookshop that <USER> visits.{{// fix this}}",
        "personality": "Shy.",
        "first_mes": "Oh. You're early, {{user}}.",
        "mes_example": "<start>\n{{user}}: Any atlases?\n{{char}}: Two, and one is wrong.\n<START>\n",
        "creator_notes": "Please rate my card.",
    },
}
BOOK = {
    "entries": {
        "0": {"key": ["atlas"], "content": "The atlas hides a key to the cellar.", "comment": "atlas"},
        "1": {"key": ["cellar"], "content": "The river runs under the shop.", "comment": "cellar"},
        "2": {"key": [], "constant": True, "content": "It is 1923.", "comment": "year"},
        "3": {"key": ["atlas"], "disable": True, "content": "Odile is a ghost.", "comment": "ghost"},
        "4": {"key": ["cat"], "content": "The cat is called Folio.", "comment": "cat"},
    }
}
PERSONAS = {
    "personas": {"ines.png": "Ines", "other.png": "Ines", "bo.png": "Bo"},
    "persona_descriptions": {
        "ines.png": {"description": "{{user}} is a surveyor.", "position": 0},
        "other.png": {"description": "A pirate.", "position": 0},
    },
    "default_persona": "other.png",
}
PRESET = {"temp": 0.9, "rep_pen": 1.1, "top_p": 1, "proxy_password": "hunter2", "custom_url": "http://mine"}


def user(text, **fields):
    return {"name": "Ines", "is_user": True, "mes": text, "force_avatar": "User Avatars/ines.png", **fields}


def greeting(text="Oh. You're early.", **fields):
    return {"name": "Odile", "is_user": False, "mes": text, "extra": {}, **fields}


def reply(*swipes, selected=0, models=None, **fields):
    extras = [{"api": "custom", "model": model} for model in models or ["m"] * len(swipes)]
    message = {"name": "Odile", "is_user": False, "mes": swipes[selected], "extra": extras[selected]}
    infos = [{"extra": extra} for extra in extras]
    return message | {"swipes": list(swipes), "swipe_id": selected, "swipe_info": infos, **fields}


def chat(*messages, **metadata):
    return lines({"user_name": "unused", "character_name": "unused", "chat_metadata": metadata}, *messages)


def lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


CHAT = chat(
    greeting(), user("Is the atlas in?"), reply("It is.", "Sold.", selected=1), user("Pity."), reply("Quite.")
)

GROUP = {
    "id": "1",
    "members": ["Odile.png", "Bram.png"],
    "chat_id": "party",
    "chats": ["party"],
    "chat_metadata": {"note_prompt": "{{char}} is tired.", "scenario": "A flood.", "world_info": "Shop"},
}
GROUP_CHAT = lines(
    user("Is the atlas in?"),
    reply("It is.", original_avatar="Odile.png"),
    reply("It is not.", name="Bram", original_avatar="Bram.png"),
)


def chunk(kind, body):
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def png(**cards):
    picture = PNG + chunk(b"IHDR", b"\0\0\0\1\0\0\0\1\x08\0\0\0\0") + chunk(b"IDAT", zlib.compress(b"\0\0"))
    texts = [
        key.encode() + b"\0" + base64.b64encode(json.dumps(card).encode()) for key, card in cards.items()
    ]
    return picture + b"".join(chunk(b"tEXt", text) for text in texts) + chunk(b"IEND", b"")


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def table(rows, **dialect):
    text = io.StringIO(newline="")
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(merged=(), **sheets):
    from openpyxl import Workbook

    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(data)
    return data.getvalue()


def as_bytes(content):
    content = json.dumps(content, ensure_ascii=False) if isinstance(content, dict | list) else content
    return content.encode() if isinstance(content, str) else content


def save(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(as_bytes(content))
    return Path(name)


def read(*contents, map=(), answers=(), cuts=None, dates=None, sheet=None, encoding=None, **choices):
    """Each content is a file, with a name that has no suffix unless it is a (name, content) pair."""
    named = [each if isinstance(each, tuple) else (f"file{n}", each) for n, each in enumerate(contents, 1)]
    mapping = mapping_from(map, answers=answers, cuts=cuts, dates=dates, sheet=sheet)
    sources = [Source(name, as_bytes(content), encoding=encoding) for name, content in named]
    return read_sources(sources, ImportOptions(mapping=mapping, rubrics=RUBRICS, **choices))


def items(*contents, **options):
    """With their labels, as they would go into an empty database."""
    return [each.item for each in match(None, read(*contents, **options), "run").items]


def refusal(*contents, **options):
    with pytest.raises(InputError) as caught:
        read(*contents, **options)
    return str(caught.value)


def take(desk, *contents, run="run", audit=False, **options):
    reading = read(*contents, **options)
    matched = match(desk.workspace.store, reading, run)
    return import_matched(desk.workspace, reading, matched, audit=audit), matched


def said(item):
    return [(message.role, message.content) for message in item.messages]
