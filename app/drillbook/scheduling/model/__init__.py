"""The memory model: the chance that a learner gets an item right."""
