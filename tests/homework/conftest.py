import pytest

from tests.homework.week import TWO_THREE_AND_A_PROOF, WEI_ADA_AND_BO, Week


@pytest.fixture
def week(tmp_path):
    return Week(tmp_path).set(WEI_ADA_AND_BO, "--lessons", "01", "--seed", 19)


@pytest.fixture
def ten(tmp_path):
    """Out of ten: q1 for 2 points, q2 for 3, and a proof for 5."""
    return Week(tmp_path).ask(TWO_THREE_AND_A_PROOF)
