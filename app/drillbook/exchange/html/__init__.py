"""Between other platforms' HTML and our Markdown."""
