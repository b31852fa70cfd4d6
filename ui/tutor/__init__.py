"""Check a student's own generator or solver, and record its runs for the screen."""

from .debugger.replay import Recording
from .student import Student

__all__ = ["Recording", "Student"]
