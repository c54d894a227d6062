"""Items and courses as their authors write them."""
