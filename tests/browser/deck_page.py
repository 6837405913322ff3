"""What a teacher does on the page of decks."""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def upload(page, name, content):
    file = {"name": name, "mimeType": "text/csv", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)
