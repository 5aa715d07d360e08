"""Other programs' conversations: ShareGPT, OpenAI, LangChain and promptfoo."""
