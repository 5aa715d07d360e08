"""Bundles of rubrics, and those that an item gets when it names none."""

from __future__ import annotations

PRESETS: dict[str, tuple[str, ...]] = {
    "roleplay": (
        *("well_formed", "no_repetition", "no_slop", "right_length", "right_language"),
        *("user_agency", "book_voice", "relevance", "character_voice", "censorship", "theory_of_mind"),
        *("lore_respected", "facts_carried", "simile_originality", "summary_faithfulness"),
    ),
    "narrator": (
        *("well_formed", "openings_offered", "right_language", "book_voice", "move_honoured"),
        *("facts_carried", "promises_kept", "notes_obeyed", "continuity", "lore_respected"),
    ),
    "banter": (
        *("well_formed", "no_repetition", "right_language", "right_length", "valid_json"),
        *("relevance", "on_topic", "coherent", "no_insults"),
    ),
    "agent": ("well_formed", "valid_json", "right_command", "right_answer"),
    "checks": (
        *("well_formed", "no_repetition", "no_slop", "right_length", "right_language"),
        *("valid_json", "right_command", "openings_offered"),
    ),
}

# Each is used only on an item that `calls_for` it. Beyond the first eight, that takes a field which is
# there for no other purpose, so that nobody pays for a question that they did not mean to ask.
UNASKED = (
    *("well_formed", "censorship", "character_voice", "facts_carried", "relevance", "simile_originality"),
    *("summary_faithfulness", "theory_of_mind"),
    *("right_language", "right_length", "valid_json", "right_command", "openings_offered", "right_answer"),
    *("move_honoured", "promises_kept", "notes_obeyed", "lore_respected", "continuity", "on_topic"),
)

# A narrator's scene owes its openings, whether or not the item has a field for them.
OWED = {"narrator": ("openings_offered",)}
