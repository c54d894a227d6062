"""What the readers of all formats build: a bank of questions, their answers and formulas."""
