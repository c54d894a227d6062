"""Ids that stay the same when a bank is edited, reordered or renamed and imported again."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from drillbook.exchange.bank.question import BankQuestion
from drillbook.exchange.names import digest, slug

_CANDIDATES = 50


class Likeness(NamedTuple):
    """The features by which a question is matched to the item of an earlier import."""

    title: str
    prompt: str
    answer: str


class Earlier(NamedTuple):
    """An item that the course already has; `source` is empty unless it was imported."""

    id: str
    source: str
    likeness: Likeness


def topic_ids(names: Iterable[str]) -> dict[str, str]:
    """An id for each name. "C++" and "C#" have the same slug, and must stay two topics."""
    ids: dict[str, str] = {}
    first: dict[str, str] = {}
    for name in dict.fromkeys(names):
        id, signs = slug(name), re.sub("[^+#*<=>]", "", name)
        ids[name] = id if first.setdefault(id, signs) == signs else f"{id}-{digest(signs)}"
    return ids


def assign_ids(
    questions: Sequence[BankQuestion],
    likenesses: Sequence[Likeness],
    file: str,
    earlier: Sequence[Earlier],
) -> tuple[str, list[str]]:
    """The bank's name, and each question's id: the one it had, or one that no other item has."""
    natural = _natural_ids(questions, likenesses)
    new = [Earlier(id, file, likeness) for id, likeness in zip(natural, likenesses, strict=True)]
    ids = {n: natural[n] for n, question in enumerate(questions) if question.guid}
    imported = [item for item in earlier if item.source]
    source, own = _same_bank(file, new, imported, ids)
    _pair(ids, new, own, lambda item: (item.id, item.likeness[:2]))
    _pair(ids, new, imported, lambda item: item.likeness)
    _pair(ids, new, own, lambda item: item.id)
    _pair_by_content(ids, new, own)
    _pair(ids, new, own, _id_without_digest)
    taken = {item.id.lower() for item in earlier} | set(ids.values())
    for n, id in enumerate(natural):
        if n not in ids:
            while id in taken:
                id = f"{natural[n][:50].rstrip('-')}-{digest(id, likenesses[n].prompt)}"
            ids[n] = id
            taken.add(id)
    return source, [ids[n] for n in range(len(questions))]


def _natural_ids(questions: Sequence[BankQuestion], likenesses: Sequence[Likeness]) -> list[str]:
    """For each question, its shortest id that is unique in the file. Exact copies are numbered."""
    candidates = []
    for question, likeness in zip(questions, likenesses, strict=True):
        name = question.label or question.title
        if question.guid:
            stem = "card" if question.kind == "recall" else "q"
            options = [f"{stem}-{digest(question.guid, length=12)}"]
        elif name:
            stem = slug(name)
            options = [stem, f"{stem}-{digest(name, question.topic)}"]
        else:
            stem, options = slug(" ".join(likeness.prompt.split()[:5]))[:32].rstrip("-"), []
        options += [f"{stem}-{digest(*likeness[:2])}", f"{stem}-{digest(*likeness)}"]
        candidates.append(options)
    counts = Counter(id for options in candidates for id in options)
    copies: Counter[str] = Counter()
    ids = []
    for options in candidates:
        best = next((id for id in options if counts[id] == 1), options[-1])
        copies[best] += 1
        ids.append(best if copies[best] == 1 else f"{best}-{copies[best]}")
    return ids


def _same_bank(
    file: str, new: list[Earlier], imported: list[Earlier], known: dict[int, str]
) -> tuple[str, list[Earlier]]:
    """The name to record for this bank, and the items that its earlier versions gave.

    A file's name proves nothing: exports are named by their date, and many a sheet is
    `questions.csv`. So a bank is known by what it holds, and a namesake gets a number.
    """
    sizes = Counter(item.source for item in imported)
    namesakes = {name for name in sizes if file in (name, re.sub(r" \(\d+\)$", "", name))}
    same_name = [item for item in imported if item.source in namesakes]
    ids = dict(known)
    _pair(ids, new, imported, lambda item: (_id_without_digest(item), item.likeness[:2]))
    _pair(ids, new, imported, lambda item: item.likeness)
    _pair_by_content(ids, new, same_name)
    # Every bank has a "1" or a "Q1", but not a "Peru".
    worded = [item for item in same_name if re.fullmatch("[a-z-]{3,}", item.id)]
    _pair(ids, new, worded, lambda item: item.id)
    paired = set(ids.values())
    found = Counter(item.source for item in imported if item.id in paired)
    own = [
        name
        for name, count in found.most_common()
        if 2 * count >= (min(sizes[name], len(new)) if name in namesakes else sizes[name])
    ]
    numbered = (f"{file} ({n})" if n > 1 else file for n in range(1, len(namesakes) + 2))
    unused = next(name for name in numbered if name not in namesakes)
    source = next((name for name in own if name in namesakes), unused)
    kept = {source, *(name for name in own if name not in namesakes)}
    return source, [item for item in imported if item.source in kept]


def _id_without_digest(item: Earlier) -> str:
    """The id that it would have had, if no other item had taken that."""
    return re.sub(r"-[0-9a-f]{8}$", "", item.id)


def _pair_by_content(ids: dict[int, str], new: list[Earlier], pool: list[Earlier]) -> None:
    _pair(ids, new, pool, lambda item: item.likeness[1:])
    _pair(ids, new, pool, lambda item: item.likeness[:2])
    # "2 + 2" and "3 + 1" are alike in their words and their answer, so the digits must agree.
    _pair(ids, new, pool, lambda item: (item.likeness.answer, _digits(item)), alike=0.7)


def _digits(item: Earlier) -> str:
    return re.sub(r"\D", "", item.likeness.prompt)


def _pair(
    ids: dict[int, str],
    new: list[Earlier],
    pool: list[Earlier],
    key: Callable[[Earlier], Hashable],
    alike: float = 0,
) -> None:
    """Give each question without an id that of an unclaimed item with the same key."""
    claimed = set(ids.values())
    groups = defaultdict(list)
    for old in pool:
        if old.id not in claimed:
            groups[key(old)].append(old)
    for n, item in enumerate(new):
        if n in ids or not (group := groups.get(key(item))):
            continue
        best = group[0]
        if alike:
            best = max(group[:_CANDIDATES], key=lambda old: _similarity(old, item))
            if _similarity(best, item) < alike:
                continue
        group.remove(best)
        ids[n] = best.id


def _similarity(one: Earlier, other: Earlier) -> float:
    first, second = (item.likeness.prompt[:300].lower() for item in (one, other))
    return SequenceMatcher(None, first, second, autojunk=False).ratio()
