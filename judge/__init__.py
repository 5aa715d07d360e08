"""Who is asked: one interface, and the OpenAI-style, Anthropic and embedded back ends."""
