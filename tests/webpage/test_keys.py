"""Which keys a page takes, and which it leaves to the browser."""

from pathlib import Path

from .viewing import QUIZ, lesson_file


def test_scrolling_keys_are_taken_only_while_they_move_the_player(view):
    viewer = view("--lesson", "cut")
    assert not viewer.takes("PageUp") and not viewer.takes("Home")
    assert viewer.takes("End")
    assert not any(map(viewer.takes, ["End", "PageDown", "ArrowDown"]))
    assert viewer.takes("Home")
    viewer.page.click("summary")
    assert not any(map(viewer.takes, ["End", "PageDown", "ArrowDown"]))
    assert viewer.read("#place").startswith("1 of")


def test_an_iframe_out_of_sight_leaves_the_keys_to_its_parent(browser, exported):
    Path("site.html").write_text(
        f'<iframe src="{exported("--lesson", "cut").as_uri()}" width=800 height=500></iframe>'
        '<div style="height: 9000px"></div>')
    page = browser.new_page()
    page.goto(Path("site.html").resolve().as_uri())
    frame = page.frames[1]
    frame.click("#end")
    last = frame.text_content("#place")
    page.evaluate("scrollTo(0, 2000)")
    frame.evaluate("""new Promise((done) => new IntersectionObserver(
        ([{isIntersecting}]) => isIntersecting || done()).observe(document.body))""")
    page.keyboard.press("PageUp")
    page.wait_for_function("scrollY < 2000")
    assert frame.text_content("#place") == last
    page.close()


def test_the_answers_come_next_in_tab_order(view):
    viewer = view("--lesson", lesson_file(QUIZ))
    viewer.press("Tab", "Enter")
    assert "of 1." in viewer.read("#prompt")
    viewer.press("Enter").wait().press("Tab")  # the focus went to Next
    assert viewer.read("#caption") == "Second."
    assert viewer.read("#answers :focus").startswith("a ")


def test_a_doubled_answer_does_not_play_backwards(view):
    viewer = view("--lesson", lesson_file(QUIZ)).press("a", "PageDown").wait()
    assert viewer.press("b", "b").wait().read("#caption") == "Second."
    assert viewer.press("B").wait().read("#caption") == "First."
