"""Conditions on real variables: read them, write them, and tell whether two are the same."""
