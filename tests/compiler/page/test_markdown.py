import pytest

from wordkiln.compiler.page.markdown import compile_markdown
from wordkiln.compiler.problems import Place, Problems


def _compile(text):
    problems = Problems()
    return compile_markdown(text, Place("help.md", 1), problems), problems.all


def test_markdown_becomes_nodes():
    link = ["a", {"href": "https://example.org/"}, "here"]
    item = ["li", {}, [["strong", {}, "Look"], ["span", {}, " "], link]]
    assert _compile("## Rules\n\n- **Look** [here](https://example.org/)\n- `x`") == (
        [["h2", {}, "Rules"], ["ul", {}, [item, ["li", {}, [["code", {}, "x"]]]]]],
        [],
    )


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", "[a](javascript:alert(1))"])
def test_html_and_script_links_stay_text(text):
    assert _compile(text) == ([["p", {}, text]], [])


@pytest.mark.parametrize("text", ["![a cat](https://example.org/cat.png)", "[a cat](tel:123)"])
def test_images_and_other_links_are_shown_as_text_with_a_warning(text):
    nodes, [problem] = _compile(text)
    assert (nodes, problem.severity) == ([["p", {}, "a cat"]], "warning")


def test_markdown_that_is_too_deep_is_refused():
    nodes, [problem] = _compile(">" * 50 + " deep")
    assert (nodes, problem.severity) == ([], "error")
