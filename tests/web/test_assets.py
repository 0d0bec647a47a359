import re

from larpapp.web.assets import bundled_folder


def test_no_script_nests_template_literals():
    """rjsmin would take the spaces out of the inner one's words."""
    scripts = sorted((bundled_folder("static") / "js").rglob("*.js"))
    nested = [each.name for each in scripts if re.search(r"\$\{[^}]*`", each.read_text("utf-8"))]
    assert scripts and nested == []
