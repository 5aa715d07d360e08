"""Reading prose without a model: spans, sentences, quotes."""
