"""Whether two variants have the same answer, so that memorising one would pass the other."""

import re

from drillbook.content.variants.visible_text import labels
from drillbook.grading import Key

ENOUGH_VARIANTS = 4
"""With fewer different answers than this, an item can be passed from memory."""

_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)*")


def right_answer(key: Key) -> str:
    """Equal for two keys if one's answer tells the other's.

    An option that reads the same but for its numbers is the same option, unless it is only its
    numbers that set it apart from another.
    """
    reference = key.reference()
    right = sorted(offer.text for offer in key.offers(reference) if offer.correct)
    answer = "\n".join(right) or key.show(reference)
    options = [] if key.computed else labels(key)
    if options and len({_NUMBER.sub("0", option) for option in options}) == len(options):
        return _NUMBER.sub("0", answer)
    return answer
