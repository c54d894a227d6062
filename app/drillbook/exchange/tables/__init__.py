"""Spreadsheets: questions, rosters and review logs."""
