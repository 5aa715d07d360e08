"""SillyTavern's files: chats, and the cards, lore, personas and presets that go with them."""
