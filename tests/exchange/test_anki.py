import json
import re
import sqlite3

import pytest
import zstandard

from tests.exchange.banks import load, notes, only, questions, reason, zipped

FORWARD = ("{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}")
REVERSE = ("{{Back}}", "{{FrontSide}}<hr id=answer>{{Front}}")
CLOZE = ("{{cloze:Front}}", "{{cloze:Front}}<br>{{Back}}")


def string(number, data):
    return bytes([number * 8 + 2, len(data)]) + data


def package(cards, templates=(FORWARD,), generation="anki21b", media=None, css=""):
    """`cards` are (front, back, ordinal); those with the same front are of one note."""
    media, cloze = media or {}, "cloze:" in templates[0][0]
    db = sqlite3.connect(":memory:")
    db.executescript(
        "CREATE TABLE notes (id, guid, mid, flds, tags); CREATE TABLE revlog (id);"
        "CREATE TABLE cards (nid, ord, queue, did, odid); CREATE TABLE col (models, decks);"
    )
    fronts = list(dict.fromkeys(card[:2] for card in cards))
    for n, fields in enumerate(fronts):
        db.execute(
            "INSERT INTO notes VALUES (?, ?, 1, ?, ' geo ')", (n, f"g{n}", "\x1f".join(fields))
        )
    for *fields, ordinal in cards:
        db.execute(
            "INSERT INTO cards VALUES (?, ?, 0, 5, 0)", (fronts.index(tuple(fields)), ordinal)
        )
    if generation == "anki21b":
        db.executescript(
            "CREATE TABLE notetypes (id, name, config); CREATE TABLE fields (ntid, ord, name);"
            "CREATE TABLE templates (ntid, ord, name, config); CREATE TABLE decks (id, name);"
            "INSERT INTO fields VALUES (1, 1, 'Back'), (1, 0, 'Front'), (9, 0, 'Orphan');"
            "INSERT INTO decks VALUES (5, 'World\x1fRivers');"
        )
        db.execute(
            "INSERT INTO notetypes VALUES (1, 'Mine', ?)",
            (b"\x08\x01" * cloze + string(3, css.encode()),),
        )
        for n, (front, back) in enumerate(templates):
            config = string(1, front.encode()) + string(2, back.encode())
            db.execute("INSERT INTO templates VALUES (1, ?, 'Card', ?)", (n, config))
        pack, index = zstandard.compress, b"".join(string(1, string(1, m.encode())) for m in media)
    else:
        model = {
            "name": "Mine",
            "type": int(cloze),
            "css": css,
            "flds": [{"name": "Front"}, {"name": "Back"}],
            "tmpls": [{"name": "Card", "qfmt": q, "afmt": a} for q, a in templates],
        }
        decks = {5: {"name": "World::Rivers"}}
        db.execute("INSERT INTO col VALUES (?, ?)", (json.dumps({1: model}), json.dumps(decks)))
        pack, index = bytes, json.dumps(dict(enumerate(media))).encode()
    db.commit()
    files = {"collection.anki2": b"a stub", f"collection.{generation}": pack(db.serialize())}
    db.close()
    numbered = {str(n): pack(data) for n, data in enumerate(media.values())}
    return zipped({**files, "media": pack(index), **numbered})


@pytest.mark.parametrize("generation", ["anki2", "anki21", "anki21b"])
def test_every_generation_gives_an_item_for_each_card(generation):
    note = ("Nile", 'Egypt <img src="a b.png">')
    media = {"unused.png": b"x", "a b.png": b"map"}
    result = load(
        "d.apkg", package([(*note, 0), (*note, 1)], (FORWARD, REVERSE), generation, media)
    )
    ((path, data),) = result.media.items()
    assert data == b"map"
    sides = [(asked.prompt, asked.key.model) for asked in questions(result)]
    assert sides == [("Nile", f"Egypt ![]({path})"), (f"Egypt ![]({path})", "Nile")]
    assert result.sections["topics"] == {"world-rivers": {"title": "World / Rivers"}}
    assert questions(result)[0].item.tags == ["geo"]


def test_a_cloze_card_hides_only_its_own_deletions():
    note = ("{{c1::Paris {{c2::is}}::city}} in {{c2::France}}", "Extra")
    first, second = questions(load("d.apkg", package([(*note, 0), (*note, 1)], (CLOZE,))))
    assert (first.prompt, second.prompt) == ("[city] in France", "Paris [...] in [...]")
    assert first.key.model == "**Paris is** in France\\\nExtra"


def test_a_deletion_inside_a_formula():
    asked = only("d.apkg", package([(r"\(e^{i\pi} = {{c1::\frac{-1}{1} }}\)", "", 0)], (CLOZE,)))
    assert (asked.prompt, asked.key.model) == (r"$e^{i\pi} = [...]$", r"$e^{i\pi} = \frac{-1}{1}$")


def test_conditionals_follow_the_fields():
    front = "{{#Back}}full{{/Back}}{{^Back}}bare{{/Back}} {{text:Front}} {{Subdeck}}"
    front += "<!-- {{Gone}} --><script>if (a<b) f({{Gone}})</script>"
    cards = [("<b>a</b>", "x", 0), ("b", "<br>", 0)]
    result = load("d.apkg", package(cards, [(front, "{{Front}}")]))
    assert [asked.prompt for asked in questions(result)] == ["full a Rivers", "bare b Rivers"]


def test_a_typed_answer_is_machine_graded_and_not_shown():
    typing = ("{{Front}} {{type:Back}}", "{{Front}} <hr id=answer> {{type:Back}}")
    asked = only("d.apkg", package([("Dog?", "der <b>Hund</b>", 0)], [typing]))
    assert (asked.prompt, asked.score("der Hund"), asked.score("die Katze")) == ("Dog?", 1, 0)


@pytest.mark.parametrize(
    ("field", "markdown"),
    [
        (r"\(a&lt;b\) and \[c\]", "$a<b$ and $$c$$"),
        ("[$]x^2[/$] [$$]y[/$$]", "$x^2$ $$y$$"),
        (r"[latex]Let $x_1$ be[/latex]", "Let $x_1$ be"),
        (r"[latex]\frac{a}{b}[/latex]", r"$$\frac{a}{b}$$"),
        ("$$ or $$$", r"\$\$ or \$\$\$"),
    ],
)
def test_maths(field, markdown):
    assert only("d.apkg", package([(field, "x", 0)])).prompt == markdown


def test_picture_cards_get_titles_of_their_own_that_give_nothing_away():
    cards = [(f'<img src="{name}.png">', name, 0) for name in ("peru", "chile")]
    titles = {asked.item.title for asked in questions(load("d.apkg", package(cards)))}
    assert len(titles) == 2 and all(re.fullmatch(r"\(picture \d+\)", title) for title in titles)


def test_image_occlusion_is_skipped():
    deck = package([("{{c1::image-occlusion:rect:left=.1}}", "", 0)], (CLOZE,))
    assert "image occlusion" in reason("d.apkg", deck)


def test_an_edited_note_keeps_its_id():
    before, after = (load("d.apkg", package([(front, "x", 0)])) for front in ("Old", "New"))
    assert before.items[0].id == after.items[0].id


def test_a_text_export_follows_its_headers():
    text = (
        "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        'g0;Maps;"Say ""hi""; <img src=a.png>";"two\nlines";a b\n'
        "g1;Maps;{{c1::One}} and {{c2::two}};;\n"
    )
    result = load("notes.txt", text)
    plain, cloze = questions(result)
    assert (plain.prompt, plain.key.model) == ('Say "hi"; ![](files/a.png)', "two lines")
    assert (plain.item.topic, plain.item.tags) == ("maps", ["a", "b"])
    assert cloze.prompt == "[...] and [...]"
    assert "a.png is not in the export" in notes(result)
    assert plain.item.id == load("d.apkg", package([("a", "b", 0)])).items[0].id


def test_a_title_above_the_headers_is_no_card_and_does_not_hide_them():
    result = load("notes.txt", "Made by\tme\n\n#separator:tab\n#tags column:3\nDog\tHund\tde\n")
    (asked,) = questions(result)
    assert (asked.prompt, asked.key.model, asked.item.tags) == ("Dog", "Hund", ["de"])
    assert [skipped.name for skipped in result.skipped] == ["Made by me (line 1)"]


def test_a_first_card_may_start_with_a_hash_and_columns_may_be_named():
    text = '#columns:Front\tBack\tTags\n# From the lecture\n"#include"\tA directive\tc\n'
    asked = only("notes.txt", text)
    assert (asked.prompt, asked.key.model, asked.item.tags) == ("#include", "A directive", ["c"])


def test_an_old_text_export_has_no_headers():
    result = load("notes.txt", "one, two\t<b>1</b>\nthree {=3}\t3\n")
    assert [asked.key.model for asked in questions(result)] == ["**1**", "3"]


@pytest.mark.parametrize(("tag", "bare"), [("type:nc:Back", 1), ("type:Back", 0)])
def test_accents_count_unless_the_template_says_otherwise(tag, bare):
    typing = (f"{{{{Front}}}} {{{{{tag}}}}}", "{{Back}}")
    asked = only("d.apkg", package([("Pupil?", "élève", 0)], [typing]))
    assert [asked.score(word) for word in ("élève", "eleve", "elave")] == [1, bare, 0]


KEYED = '{{Front}}<div id="k" class="key">{{Back}}</div>'


@pytest.mark.parametrize("generation", ["anki2", "anki21b"])
@pytest.mark.parametrize(
    ("front", "css"),
    [
        (KEYED, ".key { display: none }"),
        (KEYED, "/* a { */ p::after, .card1 #qa > .key { VISIBILITY: hidden }"),
        (KEYED, ".key { color: transparent } .key:hover { color: red }"),
        (KEYED, "#k { opacity: 0 } .key { opacity: 1 }"),
        (KEYED, "@media screen { .key { color: #000; background-color: #000 } }"),
        (KEYED + "<style>.key { font-size: 0px }</style>", ""),
        ("{{Front}}<details><summary>Show</summary><p>{{Back}}</p></details>", ""),
    ],
)
def test_what_the_front_hides_is_only_on_the_back(generation, front, css):
    deck = package([("Peru?", "Lima", 0)], [(front, "{{FrontSide}}")], generation, css=css)
    asked = only("d.apkg", deck)
    assert asked.prompt == "Peru?"
    assert "Lima" in asked.key.model


@pytest.mark.parametrize(
    "css",
    [
        "div { display: none } #qa, .key { display: block }",
        "@media print { .key { display: none } } .mobile .key, .other { display: none }",
        "#qa { visibility: hidden }",
    ],
)
def test_what_the_front_shows_stays(css):
    deck = package([("Peru?", "Lima", 0)], [(KEYED, "{{Back}}")], css=css)
    assert only("d.apkg", deck).prompt == "Peru?\n\nLima"


def test_styles_may_hide_the_other_deletions():
    note = ("{{c1::Lima}} is in {{c2::Peru}}", "", 0)
    deck = package([note], (CLOZE,), css=".cloze-inactive { visibility: hidden }")
    assert only("d.apkg", deck).prompt == "[...] is in"
