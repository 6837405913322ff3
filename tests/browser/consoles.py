"""Opening a teacher's console, and finding things on it."""

from contextlib import contextmanager

from tests.browser.visits import hosting


@contextmanager
def classroom(server, teacher, projector=None, **settings):
    with hosting(server, kind="class", paced=True, **settings) as host:
        teacher.goto(f"{server.url}/?room={host.code}&view=console#seat={host.token}")
        if projector:
            projector.goto(f"{server.url}/?room={host.code}&view=projector")
        yield host


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seat(teacher, name):
    return teacher.locator(".console-seat", has=button(teacher, name))


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).first.click()
    return download.value.path().read_text("utf-8-sig")
