from tests.character_list import PAGE, descriptions


def test_the_manual_lists_every_character_as_the_game_has_them():
    page, rows = PAGE.read_text(encoding="utf-8"), descriptions()
    assert len(rows) == 43
    assert [key for key, row in rows.items() if row not in page] == []
