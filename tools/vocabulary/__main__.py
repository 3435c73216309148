"""`python -m tools.vocabulary` writes the page again, and lists whatever lacks a description."""

import sys

from tools.vocabulary.chapters import PAGE, written

page = written()
PAGE.write_text(page.text, encoding="utf-8", newline="\n")
if page.undescribed:
    sys.exit("These need a docstring or a comment:\n" + "\n".join(page.undescribed))
