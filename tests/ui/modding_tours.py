"""The layout test's way through the Mods screen and the card browser."""

TOURS = {
    "modding": (
        None,
        ["mods", "new_mod", "make", "mod:My-mod", "cards", "try", "menu"],
        {"Mods", "NewMod", "Browser", "Trial"},
    ),
}
