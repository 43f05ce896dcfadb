"""From the decoder's best ids to timed words."""
