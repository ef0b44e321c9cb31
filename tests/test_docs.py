"""The examples in the README and the manual run, and their links lead somewhere.

A page's `python` blocks are executed and its `pycon` blocks are checked as doctests. They run in
order, in one namespace and in an empty folder, as for a reader who follows the page.
"""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLE = re.compile(r"^```(python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!\w+:)([^)#\s]+)[^)]*\)")
CODE = re.compile(r"^```.*?^```|`[^`\n]*`", re.MULTILINE | re.DOTALL)


def read(page):
    return page.read_text(encoding="utf-8")


def run_examples(text, name):
    namespace = {"__name__": "example"}
    for block in EXAMPLE.finditer(text):
        language, code = block.groups()
        line = text.count("\n", 0, block.start(2))
        if language == "python":
            exec(compile("\n" * line + code, name, "exec"), namespace)
        else:
            test = doctest.DocTestParser().get_doctest(code, namespace, name, name, line)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert runner.run(test, clear_globs=False).failed == 0
            namespace = test.globs


@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(read(page))], ids=lambda page: page.name
)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(read(page), str(page))


@pytest.mark.parametrize("wrong", ["```python\nassert x == 2\n```", "```pycon\n>>> x\n2\n```"])
def test_a_wrong_example_fails(wrong):
    with pytest.raises(AssertionError):
        run_examples(f"```python\nx = 1\n```\n{wrong}", "page")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = LINK.findall(CODE.sub("", read(page)))
    assert [target for target in targets if not (page.parent / target).exists()] == []
