"""OpenAI's audio API over HTTP. The command line and the window both start it."""
