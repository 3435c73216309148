"""Small mods on the player's shelf."""

from game.session import mod_shelf

IMP = """
[card.imp_king]
name = "Imp King"
type = "monster"
deck = "adventure"
strength = 5
art = "imp.svg"
"""
CHARM = '[card.charm]\nname = "Charm"\ntype = "object"\ndeck = "adventure"\n'


def picture(colour):
    square = f'<rect width="30" height="22" fill="{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="30" height="22">{square}</svg>'


def write_mod(folder, cards=IMP, manifest=""):
    for name, text in {
        "mod.toml": f'name = "{folder.name.title()}"\n{manifest}',
        "cards/cards.toml": cards,
        "art/imp.svg": picture("#ff0000"),
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def shelve(name, cards=IMP, manifest="", *, on=True):
    folder = write_mod(mod_shelf.mods_folder() / name, cards, manifest)
    mod_shelf.switch(folder, on=on)
    return folder


def save(mod, cards):
    (mod / "cards" / "cards.toml").write_text(cards, encoding="utf-8")
