from offscribe_recognizer.families.whisper.model import prompt_for as prompt_for  # SHIM
