"""What a modder sees: the Mods screen, the card browser, and edits shown as they are saved."""
