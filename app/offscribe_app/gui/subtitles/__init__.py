"""The subtitle view: the list of cues, their timeline, and the commands that change them."""
