"""Finding things on a teacher's console."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seat(teacher, name):
    return teacher.locator(".console-seat", has=button(teacher, name))
