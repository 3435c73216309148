"""Reading the Book as a player does, and the layout test's way through it."""

import pygame

TOURS = {
    "book": (
        None,
        ["rules", "letters", "letter:Z", "letter:Z", "letter:Z", "division:cards", "next"],
        {"Rules"},
    ),
}


def page(driver):
    assert driver.scene == "Rules"
    return driver.stage.top.page.key


def section(driver, heading):
    return next(part.text for part in driver.stage.top.page.sections if part.heading == heading)


def listed(driver):
    return [name.removeprefix("entry:") for name in driver.names if name.startswith("entry:")]


def type_in(driver, text):
    for letter in text:
        if letter == " ":
            press(driver, pygame.K_SPACE)
        driver.send(pygame.TEXTINPUT, text=letter)
        driver.draw()


def press(driver, key):
    driver.send(pygame.KEYDOWN, key=key)
    driver.settle()
