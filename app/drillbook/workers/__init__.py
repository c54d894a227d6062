"""Threads and processes for slow work, shared fairly between accounts, with exams first."""

from drillbook.workers.pool import in_thread
from drillbook.workers.processes import in_worker

__all__ = ["in_thread", "in_worker"]
