"""Named sets of rubrics, and the default set for an item that names none."""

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

# The default rubrics. Each is used only if its `calls_for` accepts the item. All but the first eight
# need a field that has no other purpose, so nobody pays for a question that they did not mean to ask.
DEFAULT_RUBRICS = (
    *("well_formed", "censorship", "character_voice", "facts_carried", "relevance", "simile_originality"),
    *("summary_faithfulness", "theory_of_mind"),
    *("right_language", "right_length", "valid_json", "right_command", "openings_offered", "right_answer"),
    *("move_honoured", "promises_kept", "notes_obeyed", "lore_respected", "continuity", "on_topic"),
)

# Members that a preset always uses. A narrator must offer openings even if the item has no such field.
ALWAYS_USED = {"narrator": ("openings_offered",)}
