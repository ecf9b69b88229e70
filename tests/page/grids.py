"""Reading and driving the grid editor."""

# The rows as they are drawn: the user's letters are capitals, and those in pencil are small.
ROWS = """() => [...document.querySelectorAll(".grid-editor [role=row]")].map((row) =>
    [...row.children].map(({ dataset: { letter }, classList }) =>
        classList.contains("block") ? "#"
        : classList.contains("pencil") ? letter
        : letter?.toUpperCase() ?? ".").join("")).join(" ")"""


def expect_rows(page, pattern):
    page.wait_for_function(f"(pattern) => RegExp(`^${{pattern}}$`).test(({ROWS})())", arg=pattern)
    return page.evaluate(ROWS)


def square(page, row, column):
    return page.get_by_role("cell", name=f"Row {row}, column {column},")


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)
