"""Moved to `jobs`."""

from offscribe_app.services.jobs import (
    BatchProgress,
    Exported,
    Idle,
    Job,
    JobChanged,
    JobsAdded,
    JobsRemoved,
    JobsReordered,
    State,
    TextRecognised,
)

__all__ = [
    "BatchProgress",
    "Exported",
    "Idle",
    "Job",
    "JobChanged",
    "JobsAdded",
    "JobsRemoved",
    "JobsReordered",
    "State",
    "TextRecognised",
]
