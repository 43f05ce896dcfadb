"""What finding, fetching and preparing a model report."""

from offscribe_recognizer.core.messages import Code


class ModelCode(Code):
    FETCHING_AGAIN = "{file} of the model {model} is damaged; fetching it again."
