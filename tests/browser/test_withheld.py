"""Nothing that is withheld is in any byte of a whole site."""

import pytest

from tests.commands import cardmaths
from tests.every_kind import code
from tests.planted import Planter, found_in, leaks_from

pytestmark = pytest.mark.browser


def test_a_live_student_edition_with_its_pdfs(tmp_path, capsys):
    planter, site = Planter(tmp_path / "mine"), tmp_path / "site"
    planter.write([code("n = 52", tags=["remove-cell"]), code("n"), *planter.removed(), *planter.solutions()])
    cardmaths("export", "--live", "--no-solutions", "--lessons", planter.folder, site)
    assert leaks_from(site) == {}
    for name in ("handouts/a.pdf", "jupyter/files/a.ipynb", "jupyter/files/extra/more.ipynb"):
        assert found_in((site / name).read_bytes(), "KEPT") == set(planter.kept_words[:-1])
    assert "a.ipynb, cell 3: It uses n from cell 2" in capsys.readouterr().err
