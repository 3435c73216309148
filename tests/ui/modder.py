"""A Driver whose window watches the player's mods, as the real one does."""

import pygame

from game.session.lineup import line_up, wanted_mods
from game.session.settings import Speed
from game.ui.gallery import Gallery
from game.ui.modding.workshop import Workshop
from tests.ui.driver import Driver


class Modder(Driver):
    def __init__(self, sets=("base",)):
        lineup = line_up(sets, wanted_mods([]))
        super().__init__()
        stage = self.stage
        stage.content, stage.left_out = lineup.content, lineup.left_out
        # The Driver's own Gallery is shared between tests, and knows nothing of these mods.
        stage.gallery = Gallery(stage.content, stage.gallery.easel)
        stage.settings.speed = stage.settings.computer_speed = Speed.INSTANT
        stage.attendant = Workshop(stage)
        self.settle()

    def look(self):
        """Let a second go by."""
        for _ in range(10):
            self.wait(0.1)
        self.stage.gallery.finish()
        self.draw()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.draw()

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))
        self.draw()

    def findings(self):
        self.until(lambda: self.stage.top.details.checked)
        return self.stage.top.details.findings

    @property
    def banner(self):
        return f"{self.stage.banner.heading} {self.stage.banner.text}".strip()

    @property
    def mods(self):
        return [path.name for path in self.stage.content.mod_folders]
