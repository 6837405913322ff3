"""A plural race, and finding things on its screen."""

PLURALS = {"mode": "plural", "language": "de", "items": [], "nouns": 3, "paced": True}


def noun(page):
    return page.locator(".plural-noun")


def field(page):
    return page.get_by_role("textbox", name="Plural of")


def last_answer(page):
    return page.locator(".questions-answered > li").first
